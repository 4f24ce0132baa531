import { expect, test } from "vitest";
import { progressResponse } from "@/lib/api/progress-response";
import { Refusal } from "@/lib/platform/base/refusal";
import { readProgress } from "./call-long-route";

const byteByByte = ({ body }) =>
  new Response(
    body.pipeThrough(
      new TransformStream({
        transform: (chunk, stream) => chunk.forEach((byte) => stream.enqueue(Uint8Array.of(byte))),
      }),
    ),
  );

test.each([(response) => response, byteByByte])(
  "progress arrives while the work goes on, then the result and its file (%#)",
  async (network) => {
    const file = Uint8Array.of(10, 123, 10, 255);
    const percents = [];
    let heard;
    const response = progressResponse("a test", async (onProgress) => {
      onProgress(1, 3);
      onProgress(1, 3);
      await new Promise((resolve) => (heard = resolve));
      onProgress(3, 3);
      return { value: "é\n😀", file };
    });
    const { value } = await readProgress(network(response), (percent) => {
      percents.push(percent);
      heard();
    });
    expect([percents, value.value]).toEqual([[33, 100], "é\n😀"]);
    expect(new Uint8Array(await value.file.arrayBuffer())).toEqual(file);
  },
);

test("a refusal keeps its code, and an answer that is cut short is a failure", async () => {
  const refused = progressResponse("a test", () =>
    Promise.reject(new Refusal("archive_too_large", "Too many files.")),
  );
  expect(await readProgress(refused, () => {})).toEqual({ ok: false, code: "archive_too_large" });
  const cut = new Response('{"percent":5}\n{"ok":tr');
  expect(await readProgress(cut, () => {})).toEqual({ ok: false, code: "network_error" });
});

test("the work is stopped once the browser has gone", async () => {
  let report;
  const response = progressResponse("a test", (onProgress) => {
    report = onProgress;
    return new Promise(() => {});
  });
  report(1, 1000);
  await response.body.cancel();
  expect(() => report(2, 1000)).toThrow("aborted");
});

test("work that must not be left half done goes on without the browser", async () => {
  let report;
  const work = (onProgress) => new Promise(() => (report = onProgress));
  await progressResponse("a test", work, { goesOnAlone: true }).body.cancel();
  expect(() => report(2, 1000)).not.toThrow();
});
