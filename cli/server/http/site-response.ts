import { ServerResponse, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";

export interface Answer {
  status: number;
  headers: OutgoingHttpHeaders;
  body: string;
}

type PartsOf<Method extends "writeHead" | "write" | "end"> = ServerResponse[Method] extends (
  ...parts: infer Parts
) => unknown
  ? Parts
  : never;

/**
 * Next.js can only answer 500 to a page that throws. This lets our server put another answer in
 * its place, when the cause was the database going away in mid-request.
 */
export class SiteResponse<
  Request extends IncomingMessage = IncomingMessage,
> extends ServerResponse<Request> {
  insteadOfFailure: (() => Answer | undefined) | undefined;
  /** Set if the page was refused because too many were waiting. */
  wasCrowdedOut = false;
  private replacement: string | undefined;

  private isReplaced(status: number): boolean {
    const answer = status === 500 && !this.headersSent && this.insteadOfFailure?.();
    if (answer) {
      for (const name of ["content-encoding", "etag", "link"]) this.removeHeader(name);
      const length = { "content-length": Buffer.byteLength(answer.body) };
      super.writeHead(answer.status, "Service Unavailable", { ...answer.headers, ...length });
      this.replacement = answer.body;
    }
    return this.replacement !== undefined;
  }

  override writeHead(status: number, ...rest: unknown[]): this {
    if (this.isReplaced(status)) return this;
    return super.writeHead(...([status, ...rest] as PartsOf<"writeHead">));
  }

  override write(...parts: unknown[]): boolean {
    if (!this.isReplaced(this.statusCode)) return super.write(...(parts as PartsOf<"write">));
    const done = parts.at(-1);
    if (typeof done === "function") process.nextTick(done);
    return true;
  }

  override end(...parts: unknown[]): this {
    const sent = this.isReplaced(this.statusCode)
      ? [this.replacement, ...parts.filter((part) => typeof part === "function")]
      : parts;
    return super.end(...(sent as PartsOf<"end">));
  }
}
