import { expect, test } from "vitest";
import { readJson } from "./read-json";

const posted = (body, headers = {}) =>
  new Request("http://localhost/", { method: "POST", body, headers, duplex: "half" });
const nested = (levels) => `${'{"a":['.repeat(levels / 2)}${"]}".repeat(levels / 2)}`;

test("JSON is nested 32 levels deep at most, and a text's brackets are no level", async () => {
  expect(await readJson(posted(nested(32)))).toEqual(JSON.parse(nested(32)));
  expect(await readJson(posted(JSON.stringify(["[".repeat(99)])))).toHaveLength(1);
  for (const levels of [34, 200_000])
    await expect(readJson(posted(nested(levels)))).rejects.toThrow("32 levels");
});

test("a body with no end is refused at the limit, and one announced too large is not read", async () => {
  let sent = 0;
  const endless = () =>
    new ReadableStream(
      { pull: (stream) => (sent++, stream.enqueue(new Uint8Array(256 * 1024))) },
      { highWaterMark: 0 },
    );
  await expect(readJson(posted(endless()))).rejects.toThrow("limited to 1 MB");
  expect(sent).toBe(5);
  const announced = posted(endless(), { "content-length": "2000000" });
  await expect(readJson(announced)).rejects.toThrow("limited to 1 MB");
  expect(sent).toBe(5);
});
