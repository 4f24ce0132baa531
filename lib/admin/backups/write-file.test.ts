import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { causeOf } from "./causes";
import { writeBackupFile } from "./write-file";

test("a backup that fills the disk says so", async () => {
  const full = Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
  const handle = { appendFile: () => Promise.reject(full) };
  const block = { table: "notes", rows: 1, data: randomBytes(2 ** 21) };
  const failure = await writeBackupFile(handle, {}, Array(8).fill(block)).catch((error) => error);
  expect(causeOf(failure)).toBe("the disk is full");
});
