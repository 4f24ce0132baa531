import { IncomingMessage, ServerResponse, type IncomingHttpHeaders } from "node:http";
import { Socket } from "node:net";

export type Renderer = (request: IncomingMessage, response: ServerResponse) => Promise<unknown>;

/** A response that goes to no browser, and keeps what is written to it. */
class Captured extends ServerResponse {
  readonly chunks: Uint8Array[] = [];

  override flushHeaders(): void {}

  override write(chunk: string | Uint8Array): boolean {
    this.chunks.push(typeof chunk === "string" ? Buffer.from(chunk) : chunk);
    return true;
  }

  override end(chunk?: unknown): this {
    if (typeof chunk === "string" || chunk instanceof Uint8Array) this.write(chunk);
    // Next.js takes a response that closes before this flag is set for a browser that left.
    this.finished = true;
    process.nextTick(() => {
      this.emit("finish");
      this.emit("close");
    });
    return this;
  }

  override destroy(): this {
    this.statusCode = 500;
    return this.end();
  }
}

const UNCONNECTED = new Socket();

/**
 * Has Next.js answer a GET that no browser sent. The page can therefore depend on nothing but
 * `headers`, and goes on rendering if the browser that first asked for it leaves.
 */
export async function capture(render: Renderer, url: string, headers: IncomingHttpHeaders) {
  const request = Object.assign(new IncomingMessage(UNCONNECTED), { method: "GET", url, headers });
  request.complete = true;
  request.push(null);
  const response = new Captured(request);
  const closed = new Promise((resolve) => response.once("close", resolve));
  await Promise.all([render(request, response), closed]);
  return {
    status: response.statusCode,
    headers: response.getHeaders(),
    body: Buffer.concat(response.chunks),
  };
}
