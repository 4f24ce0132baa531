import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { describeCatalog } from "@/lib/content/catalog/describe-catalog";
import { catalogOf, SMALL_TEXTS, summarize } from "@/test/configs";
import { loadConfigFolder } from "./read-folder";

// "œ" is where Windows-1252 and Latin-1 differ.
const TEXTS = { ...SMALL_TEXTS, cards: SMALL_TEXTS.cards.replace("Vache", "Bœuf") };

async function folderWith({ save = (text) => text, rename = (name) => `${name}.yml` } = {}) {
  const folder = await mkdtemp(path.join(tmpdir(), "classeur-config-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, text] of Object.entries(TEXTS)) {
    await writeFile(path.join(folder, rename(name)), save(text));
  }
  return folder;
}

const crlf = (text) => text.replaceAll("\n", "\r\n");
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["a byte order mark", { save: (text) => `\ufeff${text}` }],
  ["CRLF", { save: crlf }],
  ["Notepad's UTF-8 with a mark and CRLF", { save: (text) => `\ufeff${crlf(text)}` }],
  ["Notepad's Unicode", { save: (text) => utf16(`\ufeff${crlf(text)}`) }],
  ["an old Mac's CR", { save: (text) => text.replaceAll("\n", "\r") }],
  ["mixed line ends", { save: (text) => text.replace(/\n(.*\n)/g, "\r\n$1") }],
  ["spaces at line ends", { save: (text) => text.replaceAll("\n", "  \n") }],
  ["a wider indentation", { save: (text) => text.replace(/^ +/gm, "$&$&") }],
  ["document markers", { save: (text) => `---\n${text}...\n` }],
  ["no last newline", { save: (text) => text.trimEnd() }],
  ["decomposed accents", { save: (text) => text.normalize("NFD") }],
  ["Windows-1252", { save: (text) => Buffer.from(text.replace("œ", "\x9c"), "latin1") }],
  ["UTF-16 LE", { save: (text) => utf16(`\ufeff${text}`) }],
  ["UTF-16 BE", { save: (text) => utf16(`\ufeff${text}`).swap16() }],
  ["UTF-16 with no mark", { save: utf16 }],
  [".yaml", { rename: (name) => `${name}.yaml` }],
  ["upper-case names", { rename: (name) => `${name.toUpperCase()}.YML` }],
  ["Notepad's .txt", { rename: (name) => `${name}.yml.txt` }],
])("%s gives the same catalog as the clean files", async (_, how) => {
  const { catalog, problems } = await loadConfigFolder(await folderWith(how));
  expect(problems).toEqual([]);
  expect(describeCatalog(catalog)).toEqual(describeCatalog(catalogOf(TEXTS)));
});

test("a problem names the file as it is on disk", async () => {
  const folder = await folderWith({ rename: (name) => `${name}.yaml` });
  await writeFile(path.join(folder, "objectives.yaml"), "hunt:\n  type: 0");
  const { problems } = await loadConfigFolder(folder);
  expect(problems.map(summarize)).toEqual(["objectives.yaml:2 error invalid_choice"]);
});

test.each([
  ["cards.yaml", "duplicate_file", (file) => writeFile(file, TEXTS.cards)],
  ["messages.yml", "file_too_large", (file) => writeFile(file, "#".repeat(2 * 1024 * 1024 + 1))],
  ["messages.yml", "unreadable_file", (file) => mkdir(file)],
  ["messages.yml", "not_text", (file) => writeFile(file, Buffer.from("504b03041400", "hex"))],
])("adding %s can give %s", async (file, code, create) => {
  const folder = await folderWith();
  await create(path.join(folder, file));
  expect(await loadConfigFolder(folder)).toMatchObject({
    catalog: null,
    problems: [{ file, code }],
  });
});

test.each([
  ["elsewhere", "does not exist"],
  ["cards.yml", "not a folder"],
])("the folder %s is refused: %s", async (name, cause) => {
  await expect(loadConfigFolder(path.join(await folderWith(), name))).rejects.toThrow(cause);
});
