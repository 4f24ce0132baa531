import { withCleanUp, type CleanUp } from "@/cli/clean-up";
import { OperatorError } from "@/lib/platform/base/operator-error";

/** Cleans up after Ctrl-C too: a throw-away PostgreSQL would otherwise outlive the benchmark. */
export async function interruptible(work: (cleanUp: CleanUp) => Promise<unknown>): Promise<void> {
  let interrupt = () => {};
  const interrupted = new Promise((_, fail) => {
    interrupt = () => fail(new OperatorError("Stopped."));
  });
  process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
  await withCleanUp((cleanUp) => Promise.race([work(cleanUp), interrupted])).finally(() =>
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt),
  );
}
