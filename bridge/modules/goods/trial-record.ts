import { z } from "zod";
import { readJson, STATE_DIR, type ServerFiles } from "@/module-kit/bridge";

// `bridge check` writes this file, and the running bridge reads it.

const FILE = `${STATE_DIR}/modules/goods-trial.json`;
const FORMAT = 1;

const record = z.object({
  format: z.literal(FORMAT),
  dataVersion: z.int(),
  hasPassed: z.boolean(),
});

export const recordTrial = (files: ServerFiles, trial: Omit<z.output<typeof record>, "format">) =>
  files.write(FILE, `${JSON.stringify({ format: FORMAT, ...trial })}\n`);

/** Undefined if no trial has run on this version of the game. */
export async function hasPassedTrial(files: ServerFiles, dataVersion: number) {
  const { data } = record.safeParse(await readJson(files, FILE));
  return data?.dataVersion === dataVersion ? data.hasPassed : undefined;
}
