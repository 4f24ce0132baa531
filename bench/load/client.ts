import assert from "node:assert/strict";
import { Agent, request, type OutgoingHttpHeaders } from "node:http";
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

/**
 * Returns the decompressed body and the time until its last byte. Throws on a status from 300 up.
 */
export async function send(url: string, { path, headers, body }: Call) {
  const start = performance.now();
  const chunks: Buffer[] = [];
  const { status, encoding } = await new Promise<{ status: number; encoding: string }>(
    (resolve, reject) => {
      request(url + path, { agent, headers, method: body ? "POST" : "GET" }, (response) => {
        const { statusCode: status = 0, headers } = response;
        response
          .on("data", (chunk: Buffer) => chunks.push(chunk))
          .on("end", () => resolve({ status, encoding: headers["content-encoding"] ?? "" }))
          .on("error", reject);
      })
        .on("error", reject)
        .end(body);
    },
  );
  const ms = performance.now() - start;
  const raw = Buffer.concat(chunks);
  const answer = encoding ? DECODERS[encoding as keyof typeof DECODERS](raw) : raw;
  if (status >= 300) assert.fail(`${path} answered ${status}: ${answer.toString("utf8", 0, 300)}`);
  return { answer, ms };
}

export const sendJson = async <Answer>(url: string, call: Call) =>
  JSON.parse((await send(url, call)).answer.toString()) as Answer;
