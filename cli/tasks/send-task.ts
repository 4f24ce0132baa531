import { connect, type Socket } from "node:net";
import { z } from "zod";
import { claimFolder } from "@/lib/platform/base/folder-lock";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { hasEmbedded } from "@/lib/platform/db/embedded-folder";
import type { CleanUp } from "../clean-up";
import { embeddedFolder, type Settings } from "../settings/settings";
import type { Task } from "./tasks";

// This imports no driver and no game, which would double the time of a command to a running site.
// One task a connection: the caller sends JSON and closes its side, and the server answers in JSON.

export function readAll(socket: Socket): Promise<string> {
  return new Promise((resolve) => {
    let text = "";
    socket.setEncoding("utf8").on("data", (chunk: string) => (text += chunk));
    socket.on("end", () => resolve(text)).on("error", () => resolve(""));
  });
}

const outcomeSchema = z.object({
  ok: z.boolean(),
  output: z.string(),
  /** For standard error, so that scripts can still read `output`. */
  notes: z.array(z.string()).optional(),
});

export type Outcome = z.output<typeof outcomeSchema>;

export async function sendTask(address: string, task: Task): Promise<Outcome> {
  const reply = await readAll(connect(address).end(JSON.stringify(task)));
  if (reply === "") {
    throw new OperatorError("Another Classeur process is starting or busy: try again in a moment.");
  }
  return outcomeSchema.parse(JSON.parse(reply));
}

/** For a command: the control socket of the process that has the embedded database, or its lock. */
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
