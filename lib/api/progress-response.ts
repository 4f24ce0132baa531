import { byPercent, type OnProgress } from "@/lib/platform/base/progress";
import { problemFor } from "./problem";

// `no-transform` and `x-accel-buffering` keep compression and proxies from holding lines back.
const HEADERS = {
  "content-type": "application/octet-stream",
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
};

export const wantsProgress = (request: Request): boolean =>
  new URL(request.url).searchParams.has("progress");

/**
 * Answers while `work` runs, in lines of JSON. Each `{ percent }` is followed in the end by
 * `{ ok, value }` and the bytes of the file, if there is one, or by `{ ok, code }` for a failure.
 * If the browser goes away, `onProgress` throws, which ends the work, unless it `goesOnAlone`.
 */
export function progressResponse(
  doing: string,
  work: (onProgress: OnProgress) => Promise<{ value: unknown; file?: Uint8Array }>,
  { goesOnAlone = false } = {},
): Response {
  const left = new AbortController();
  async function run(stream: ReadableStreamDefaultController<Uint8Array>) {
    const send = (line: object) =>
      left.signal.aborted || stream.enqueue(Buffer.from(`${JSON.stringify(line)}\n`));
    const report = byPercent((percent) => send({ percent }));
    try {
      const { value, file } = await work((done, total) => {
        if (!goesOnAlone) left.signal.throwIfAborted();
        report(done, total);
      });
      send({ ok: true, value });
      if (file && !left.signal.aborted) stream.enqueue(file);
    } catch (error) {
      if (left.signal.aborted && !goesOnAlone) return;
      const { code } = (await problemFor(error, doing).json()) as { code: string };
      send({ ok: false, code });
    }
    if (!left.signal.aborted) stream.close();
  }
  const body = new ReadableStream<Uint8Array>({
    start: (stream) => void run(stream).catch((error: unknown) => stream.error(error)),
    cancel: () => left.abort(),
  });
  return new Response(body, { headers: HEADERS });
}
