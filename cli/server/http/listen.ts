import { once } from "node:events";
import { createServer, type Server } from "node:net";
import { errorCode, errorMessage, OperatorError } from "@/lib/platform/base/operator-error";
import type { Settings } from "../../settings/settings";

export async function listen(server: Server, { host, port }: Settings): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const notHere = `CLASSEUR_HOST is ${host}, which is not an address of this machine.`;
    const sentences: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use: stop what is using it, or set another PORT.`,
      EACCES: `This user may not listen on port ${port}: set a PORT above 1023.`,
      EADDRNOTAVAIL: notHere,
      ENOTFOUND: notHere,
      EAI_AGAIN: notHere,
    };
    const fallback = `Cannot listen on ${host}:${port}: ${errorMessage(error)}.`;
    throw new OperatorError(sentences[errorCode(error) ?? ""] ?? fallback);
  }
}

/** Finds a busy port before the slow steps rather than after them. */
export async function checkPort(settings: Settings): Promise<void> {
  const probe = createServer();
  await listen(probe, settings);
  probe.close();
}
