import { connect, type Socket } from "node:net";
import { z } from "zod";
import { claimFolder } from "@/lib/platform/base/folder-lock";
import { OperatorError } from "@/lib/platform/base/operator-error";
import type { Steps } from "@/lib/platform/base/progress";
import { hasEmbedded } from "@/lib/platform/db/embedded-folder";
import type { CleanUp } from "../clean-up";
import { embeddedFolder, type Settings } from "../settings/settings";
import type { Task } from "./tasks";

// Keep database drivers and game code out of this file's imports. Loading them would double the
// time that a command takes when the site is running.
//
// Each connection carries one task. The caller sends JSON and closes its side, then the server
// answers in JSON. If the caller sent `withProgress`, lines of progress come before the answer.

/** Resolves with the text after the last line break. `onLine` gets each line before that. */
export function readAll(socket: Socket, onLine?: (line: string) => void): Promise<string> {
  return new Promise((resolve) => {
    let text = "";
    socket.setEncoding("utf8").on("data", (chunk: string) => {
      text += chunk;
      if (!onLine || !chunk.includes("\n")) return;
      const lines = text.split("\n");
      text = lines.pop() ?? "";
      lines.forEach(onLine);
    });
    socket.on("end", () => resolve(text)).on("error", () => resolve(""));
  });
}

const progressSchema = z.object({ step: z.string(), percent: z.number() });

export type ProgressLine = z.output<typeof progressSchema>;

const outcomeSchema = z.object({
  ok: z.boolean(),
  output: z.string(),
  /** Printed on standard error, so that scripts can still parse `output`. */
  notes: z.array(z.string()).optional(),
});

export type Outcome = z.output<typeof outcomeSchema>;

export async function sendTask(address: string, task: Task, steps?: Steps): Promise<Outcome> {
  const socket = connect(address).end(JSON.stringify({ ...task, withProgress: true }));
  const reply = await readAll(socket, (line) => {
    const { step, percent } = progressSchema.parse(JSON.parse(line));
    steps?.(step)(percent, 100);
  });
  if (reply === "") {
    throw new OperatorError("Another Classeur process is starting or busy: try again in a moment.");
  }
  return outcomeSchema.parse(JSON.parse(reply));
}

/**
 * If another process has the embedded database open, returns the address of its control socket.
 * Otherwise takes the data folder's lock, and returns undefined. With PostgreSQL, does nothing.
 */
export async function findRunningSite(settings: Settings, cleanUp: CleanUp) {
  if (settings.databaseUrl) return undefined;
  if (!hasEmbedded(embeddedFolder(settings))) {
    throw new OperatorError(
      `There is no database in ${settings.dataFolder}: start the site first, or set CLASSEUR_DATA_DIR.`,
    );
  }
  const claim = await claimFolder(settings.dataFolder);
  cleanUp(() => claim.release());
  return "holder" in claim ? claim.holder : undefined;
}
