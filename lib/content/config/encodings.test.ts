import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decodeText, encodeLike } from "./encodings";

const WINDOWS_1252 = { œ: "\x9c", "€": "\x80", "’": "\x92" };

const utf16 = (text) => Buffer.from(text, "utf16le");
const SAVED_AS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16 LE": utf16,
  "UTF-16 LE with a mark": (text) => utf16(`\ufeff${text}`),
  "UTF-16 BE": (text) => utf16(text).swap16(),
  "UTF-16 BE with a mark": (text) => utf16(`\ufeff${text}`).swap16(),
  "Windows-1252": (text) =>
    Buffer.from(
      text.replace(/[œ€’]/g, (sign) => WINDOWS_1252[sign]),
      "latin1",
    ),
};

const TEXTS = [
  "PORT=3000\n",
  "name: é",
  "name: Cœur\n",
  'name: "§6L’épée à 5 €"\r\n',
  "DATABASE_URL=postgres://user:clé@localhost/classeur\n",
  `${"pig: 1\n".repeat(60_000)}name: Dernière\n`,
  readFileSync("test/fixtures/small/config.yml", "utf8"),
];

test.each(Object.entries(SAVED_AS))("a file saved as %s is read, and kept so", (_, save) => {
  for (const text of TEXTS) expect(decodeText(save(text))).toBe(text);
  expect(encodeLike(save("name: Forêt\n"), "name: Cœur\n")).toEqual(save("name: Cœur\n"));
});

test.each(["", "a", "name: 🐷\n", "name: 日本語のカード\n", "BMX_rider,3\n", "MZ: é\n"])(
  "UTF-8 is read whatever it holds: %j",
  (text) => expect(decodeText(Buffer.from(text))).toBe(text),
);

test("a text that its file's encoding cannot hold is written as UTF-8", () => {
  const original = SAVED_AS["Windows-1252"]("name: Forêt\n");
  expect(encodeLike(original, "name: 🐷\n")).toEqual(Buffer.from("name: 🐷\n"));
});
