import { expect, test } from "vitest";
import { withProgress } from "./progress-line";

async function printedBy(isTTY) {
  const printed = [];
  function work(steps) {
    const onProgress = steps("Copying");
    for (const done of [500, 501, 999]) onProgress(done, 1000);
    return Promise.reject(new Error("failed"));
  }
  const terminal = { isTTY, write: (text) => printed.push(text.replace("\r\x1b[K", "")) };
  await expect(withProgress(work, terminal)).rejects.toThrow("failed");
  return printed;
}

test("a terminal sees each new percentage, and the line is erased even after a failure", async () => {
  expect(await printedBy(true)).toEqual([
    "Copying [##########----------] 50%",
    "Copying [###################-] 99%",
    "",
  ]);
});

test("a pipe gets nothing", async () => {
  expect(await printedBy(false)).toEqual([]);
});
