import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { causeOf } from "@/lib/admin/backups/causes";
import { writePrivateFile } from "@/lib/platform/base/durable-files";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { isRefusal } from "@/lib/platform/base/refusal";

// When a command asks a running site for a file, such as a backup, the site writes it into its data
// folder, and the command copies it from there. The site does not write to the target itself,
// because it may not be able to see that folder.

export const handoverFolder = (dataFolder: string): string => path.join(dataFolder, "outgoing");

const underWay = new Map<AbortController, Promise<unknown>>();

/** Abandons the files that are being written, and waits until they are removed. */
export function stopHandovers(): Promise<unknown> {
  for (const stopping of underWay.keys()) stopping.abort(new Error("it is stopping"));
  return Promise.allSettled(underWay.values());
}

interface Handover {
  /** What the file is, for an error message. */
  what: string;
  dataFolder: string;
  /** Aborts if the command that asked has gone. */
  gone?: AbortSignal | undefined;
}

/** Has `write` make the file. Returns the text that `takeOver` needs, with what `write` returned. */
export async function handOver(
  { what, dataFolder, gone }: Handover,
  write: (file: string, stopping: AbortSignal) => Promise<object>,
): Promise<string> {
  const [folder, name] = [handoverFolder(dataFolder), randomUUID()];
  const stopping = new AbortController();
  gone?.addEventListener("abort", () => stopping.abort());
  const writing = mkdir(folder, { recursive: true, mode: 0o700 }).then(() =>
    write(path.join(folder, name), stopping.signal),
  );
  underWay.set(stopping, writing);
  try {
    return JSON.stringify({ name, ...(await writing) });
  } catch (error) {
    if (isRefusal(error)) throw error;
    throw new OperatorError(`The site cannot write ${what} in ${folder}: ${causeOf(error)}.`);
  } finally {
    underWay.delete(stopping);
  }
}

/** Moves a file that was handed over to `target`, and returns the details that came with it. */
export async function takeOver(dataFolder: string, answer: string, target: string) {
  const { name, ...details } = z.looseObject({ name: z.uuid() }).parse(JSON.parse(answer));
  const written = path.join(handoverFolder(dataFolder), name);
  try {
    await writePrivateFile(target, async (handle) => {
      for await (const chunk of createReadStream(written)) await handle.appendFile(chunk as Buffer);
    });
  } finally {
    await rm(written, { force: true });
  }
  return details;
}
