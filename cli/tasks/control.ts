import type { Server } from "node:net";
import { logFailure } from "@/lib/platform/base/log";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { isRefusal } from "@/lib/platform/base/refusal";
import type { Site } from "@/lib/platform/site/site";
import type { Settings } from "../settings/settings";
import { readAll, type Outcome } from "./send-task";
import { runTask, taskSchema } from "./tasks";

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
