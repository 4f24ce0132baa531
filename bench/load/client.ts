import assert from "node:assert/strict";
import { Agent, request, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import { brotliDecompressSync, gunzipSync, inflateSync } from "node:zlib";

export interface Call {
  path: string;
  headers: OutgoingHttpHeaders;
  /** A call with a body is a POST. One without is a GET. */
  body?: string;
}

const ENCODINGS = "gzip, deflate, br";
const DECODERS = { gzip: gunzipSync, deflate: inflateSync, br: brotliDecompressSync };

export const pageCall = (path: string, cookie: string): Call => ({
  path,
  headers: {
    cookie,
    accept: "text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,image/webp,*/*;q=0.8",
    "accept-encoding": ENCODINGS,
    "accept-language": "fr-FR,fr;q=0.9,en;q=0.8",
    "sec-fetch-dest": "document",
    "sec-fetch-mode": "navigate",
    "sec-fetch-site": "same-origin",
    "user-agent":
      "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36",
  },
});

export const apiCall = (path: string, key: string, body?: object): Call => ({
  path,
  headers: {
    authorization: `Bearer ${key}`,
    "accept-encoding": ENCODINGS,
    ...(body && { "content-type": "application/json", "idempotency-key": crypto.randomUUID() }),
  },
  ...(body && { body: JSON.stringify(body) }),
});

// Drop an idle connection before the server does. Otherwise a request could reuse it just as the
// server closes it.
const agent = new Agent({ keepAlive: true, timeout: 2000 });

/** Returns the decompressed body and the time until its last byte, whatever the status. */
export async function exchange(url: string, { path, headers, body }: Call) {
  const start = performance.now();
  const chunks: Buffer[] = [];
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url + path, { agent, headers, method: body ? "POST" : "GET" }, (response) => {
      response
        .on("data", (chunk: Buffer) => chunks.push(chunk))
        .on("end", () => resolve(response))
        .on("error", reject);
    })
      .on("error", reject)
      .end(body);
  });
  const ms = performance.now() - start;
  const raw = Buffer.concat(chunks);
  const encoding = response.headers["content-encoding"];
  const answer = encoding ? DECODERS[encoding as keyof typeof DECODERS](raw) : raw;
  return { answer, ms, status: response.statusCode ?? 0, headers: response.headers };
}

/** Like `exchange`, but throws on a status from 300 up. */
export async function send(url: string, call: Call) {
  const result = await exchange(url, call);
  if (result.status < 300) return result;
  assert.fail(`${call.path} answered ${result.status}: ${result.answer.toString("utf8", 0, 300)}`);
}

export const sendJson = async <Answer>(url: string, call: Call) =>
  JSON.parse((await send(url, call)).answer.toString()) as Answer;
