import { connect, type Server, type Socket } from "node:net";
import { logFailure } from "@/lib/base/log";
import { OperatorError } from "@/lib/base/operator-error";
import { isRefusal } from "@/lib/base/refusal";
import type { Site } from "@/lib/site/site";
import type { Settings } from "./settings";
import { outcomeSchema, runTask, taskSchema, type Outcome, type Task } from "./tasks";

// One task a connection: the caller sends JSON and closes its side, and the server answers in JSON.

function readAll(socket: Socket): Promise<string> {
  return new Promise((resolve) => {
    let text = "";
    socket.setEncoding("utf8").on("data", (chunk: string) => (text += chunk));
    socket.on("end", () => resolve(text)).on("error", () => resolve(""));
  });
}

async function answer(site: Site, settings: Settings, request: string): Promise<Outcome> {
  try {
    return await runTask(site, settings, taskSchema.parse(JSON.parse(request)));
  } catch (error) {
    if (isRefusal(error) || error instanceof OperatorError)
      return { ok: false, output: error.message };
    logFailure("a command-line task", error);
    return { ok: false, output: "The running server failed at this: its log has the cause." };
  }
}

export function serveTasks(server: Server, site: Site, settings: Settings): void {
  server.on("connection", (socket) => {
    void readAll(socket).then(async (request) => {
      socket.end(request === "" ? "" : JSON.stringify(await answer(site, settings, request)));
    });
  });
}

export async function sendTask(address: string, task: Task): Promise<Outcome> {
  const reply = await readAll(connect(address).end(JSON.stringify(task)));
  if (reply === "") {
    throw new OperatorError("Another Classeur process is starting or busy: try again in a moment.");
  }
  return outcomeSchema.parse(JSON.parse(reply));
}
