import type { IncomingMessage, ServerResponse } from "node:http";
import { currentSite } from "@/lib/platform/site/site";
import { answerCall, type Endpoint } from "./answer-call";
import { JSON_HEADERS, problemFor } from "./problem";

// Next.js spends more time on a small POST than most commands do: it routes it, turns it into web
// streams, and compresses an answer of a few bytes. So each route file, as Next.js loads it, offers
// its POST endpoint to our HTTP server. The endpoint and its checks are the same by either way.

/** A body is read before its key is checked, so it may be no larger than headers may be. */
const MAX_BODY_BYTES = 16 * 1024;

/** Returns undefined, with the request untouched, if it leaves the request to Next.js. */
type Shortcut = (request: IncomingMessage, response: ServerResponse) => Promise<void> | undefined;

// On the global object, because the CLI and Next.js are separate bundles in one process.
const shortcuts = ((
  globalThis as { classeurShortcuts?: Map<string, Shortcut> }
).classeurShortcuts ??= new Map<string, Shortcut>());

/** Gives undefined if the client leaves before the end of its body. */
const wholeBody = (request: IncomingMessage) =>
  new Promise<Buffer | undefined>((resolve) => {
    if (request.destroyed) return resolve(undefined);
    const chunks: Buffer[] = [];
    request
      .on("data", (chunk: Buffer) => chunks.push(chunk))
      .on("end", () => resolve(Buffer.concat(chunks)))
      .on("close", () => resolve(undefined));
  });

async function answer(
  endpoint: Endpoint,
  path: object,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const hangUp = new AbortController();
  response.once("close", () => response.writableEnded || hangUp.abort());
  const body = await wholeBody(request);
  if (!body) return;
  const header = (name: string) => request.headers[name]?.toString();
  const send = (status: number, headers: object, text: string) =>
    response.writeHead(status, { ...headers, "content-length": Buffer.byteLength(text) }).end(text);
  try {
    const incoming = { header, path, body, hungUp: hangUp.signal };
    send(200, JSON_HEADERS, await answerCall(currentSite(), endpoint, incoming));
  } catch (error) {
    const problem = problemFor(error, `POST ${endpoint[0].path}`);
    send(problem.status, Object.fromEntries(problem.headers), await problem.text());
  }
}

export function addShortcut(endpoint: Endpoint, exists: () => boolean): void {
  const [{ method, path, body }] = endpoint;
  if (method !== "POST" || !body) return;
  // An address that needs decoding or tidying does not match, and is left to Next.js.
  const address = new RegExp(`^/api/v1${path.replace(/{(\w+)}/g, "(?<$1>[\\w-]+)")}$`);
  shortcuts.set(`/api/v1${path.replace(/{(\w+)}/g, "[$1]")}`, (request, response) => {
    const match = address.exec(request.url ?? "");
    const isSmall = Number(request.headers["content-length"]) <= MAX_BODY_BYTES;
    if (request.method !== "POST" || !match || !isSmall || !exists()) return undefined;
    return answer(endpoint, { ...match.groups }, request, response);
  });
}

/**
 * Answers a request without Next.js, or returns undefined if it has no shortcut. `pattern` names
 * its route, such as `/api/v1/players/[uuid]/purchases`.
 */
export const takeShortcut = (request: IncomingMessage, response: ServerResponse, pattern: string) =>
  shortcuts.get(pattern)?.(request, response);
