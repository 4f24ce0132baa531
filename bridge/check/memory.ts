import { z } from "zod";
import { DAY_MS } from "@/lib/platform/base/time";
import { readJson, type ServerFiles } from "../files";
import { STATE_DIR } from "../journal";

const FILE = `${STATE_DIR}/checks.json`;
const FORMAT = 1;

const contents = z.object({
  format: z.literal(FORMAT),
  /** The bridge's version and the game's dialect. */
  setting: z.string(),
  /** Null if the log did not tell. */
  gameVersion: z.string().nullable(),
  sinceMs: z.number(),
  /** The checks that need not run again. */
  settled: z.array(z.string()),
});

export type Memory = z.output<typeof contents>;

/** A damaged file only means that the checks run again. */
export const recall = async (files: ServerFiles): Promise<Memory | undefined> =>
  contents.safeParse(await readJson(files, FILE).catch(() => null)).data;

export const remember = (files: ServerFiles, memory: Memory): Promise<void> =>
  files.write(FILE, `${JSON.stringify(memory)}\n`);

/**
 * Returns `last` if it is about this game, and a blank memory if not. A game that does not tell its
 * version may have been upgraded at any time, so what is known of it holds only for a day.
 */
export function memoryFor(last: Memory | undefined, setting: string, gameVersion: string | null) {
  const nowMs = Date.now();
  const isRecent = Math.abs(nowMs - (last?.sinceMs ?? 0)) < DAY_MS;
  const isSame = gameVersion === null ? isRecent : gameVersion === last?.gameVersion;
  if (isSame && last?.setting === setting) return last;
  return { format: FORMAT, setting, gameVersion, sinceMs: nowMs, settled: [] } satisfies Memory;
}
