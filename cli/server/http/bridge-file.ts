import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { BRIDGE_FILE } from "@/bin/checkout";
import { logFailure } from "@/lib/platform/base/log";

export const asksForBridge = ({ method = "", url = "" }: IncomingMessage): boolean =>
  ["GET", "HEAD"].includes(method) && url.split("?")[0] === "/bridge.mjs";

let bundle: Buffer | undefined;

/** Anyone may download the bridge: it is published code, and holds no secret. */
export async function sendBridge(response: ServerResponse): Promise<void> {
  try {
    bundle ??= await readFile(BRIDGE_FILE);
    response.writeHead(200, {
      "content-type": "text/javascript; charset=utf-8",
      "content-disposition": 'attachment; filename="classeur-bridge.mjs"',
      "content-length": bundle.length,
      "cache-control": "no-cache",
    });
    response.end(bundle);
  } catch (error) {
    logFailure("reading the bridge's file", error);
    response.writeHead(500).end();
  }
}
