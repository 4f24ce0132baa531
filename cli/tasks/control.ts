import type { Server, Socket } from "node:net";
import { z } from "zod";
import { logFailure } from "@/lib/platform/base/log";
import { OperatorError } from "@/lib/platform/base/operator-error";
import { byPercent, type Steps } from "@/lib/platform/base/progress";
import { isRefusal } from "@/lib/platform/base/refusal";
import type { Site } from "@/lib/platform/site/site";
import type { Settings } from "../settings/settings";
import { readAll, type Outcome, type ProgressLine } from "./send-task";
import { runTask, taskSchema, type Caller } from "./tasks";

const wishesSchema = z.object({ withProgress: z.boolean().optional() });

function callerAt(socket: Socket, { withProgress }: z.output<typeof wishesSchema>): Caller {
  // The caller has already closed its side, so only a failed write shows that it has gone.
  const gone = new AbortController();
  socket.once("close", () => gone.abort());
  const send = (line: ProgressLine) => socket.write(`${JSON.stringify(line)}\n`);
  const steps: Steps = (step) => byPercent((percent) => send({ step, percent }));
  return { steps: withProgress ? steps : undefined, gone: gone.signal };
}

async function answer(
  site: Site,
  settings: Settings,
  socket: Socket,
  text: string,
): Promise<Outcome> {
  try {
    const request: unknown = JSON.parse(text);
    const caller = callerAt(socket, wishesSchema.parse(request));
    return await runTask(site, settings, taskSchema.parse(request), caller);
  } catch (error) {
    if (isRefusal(error) || error instanceof OperatorError)
      return { ok: false, output: error.message };
    logFailure("a command-line task", error);
    return { ok: false, output: "The running server failed at this: its log has the cause." };
  }
}

export function serveTasks(server: Server, site: Site, settings: Settings): void {
  server.on("connection", (socket) => {
    void readAll(socket).then(async (text) => {
      socket.end(text === "" ? "" : JSON.stringify(await answer(site, settings, socket, text)));
    });
  });
}
