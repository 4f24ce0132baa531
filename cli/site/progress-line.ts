import { byPercent, type Steps } from "@/lib/platform/base/progress";

const CLEAR_LINE = "\r\x1b[K";
const BAR_WIDTH = 20;

type Terminal = Pick<NodeJS.WriteStream, "isTTY" | "write">;

/**
 * Shows the progress of `work` on one line of standard error, and erases the line afterwards. If
 * that is not a terminal, it writes nothing, so that logs and scripts get only the result.
 */
export async function withProgress<T>(
  work: (steps: Steps) => Promise<T>,
  terminal: Terminal = process.stderr,
): Promise<T> {
  const shown = { isDrawn: false };
  const steps: Steps = (step) =>
    byPercent((percent) => {
      if (!terminal.isTTY) return;
      const bar = "#".repeat(Math.floor((percent * BAR_WIDTH) / 100)).padEnd(BAR_WIDTH, "-");
      terminal.write(`${CLEAR_LINE}${step} [${bar}] ${percent}%`);
      shown.isDrawn = true;
    });
  try {
    return await work(steps);
  } finally {
    if (shown.isDrawn) terminal.write(CLEAR_LINE);
  }
}
