import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { setInFile } from "./config-set";

function fileWith(bytes) {
  const folder = mkdtempSync(path.join(tmpdir(), "classeur-set-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(path.join(folder, "file.yml"), bytes);
  return path.join(folder, "file.yml");
}

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16 LE", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16 BE", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(text.replace("œ", "\x9c"), "latin1")],
])("a file in %s stays so", async (_, encode) => {
  const file = fileWith(encode("# Réglé\r\nname: Été\r\n"));
  await setInFile(file, "name", '"Bœuf"');
  expect(readFileSync(file)).toEqual(encode("# Réglé\r\nname: Bœuf\r\n"));
  expect(readdirSync(path.dirname(file))).toEqual(["file.yml"]);
});

test("a refusal names its cause and leaves the file alone", async () => {
  const file = fileWith("a: 1\n\tb: 2\n");
  await expect(setInFile(file, "a", "text")).rejects.toThrow("must be JSON");
  await expect(setInFile(file, "a", "2")).rejects.toThrow(/:2:1 .*tab/);
  await expect(setInFile(`${file}x`, "a", "2")).rejects.toThrow("Cannot edit");
  expect(readFileSync(file, "utf8")).toBe("a: 1\n\tb: 2\n");
});
