import { describe, expect, test } from "vitest";
import { zipOf, zipUpload } from "@/test/uploads";
import { refusal } from "@/test/world";
import { extractFiles } from "./extract-files";
import { findConfig } from "./find-config";

const CARDS = { "cards.yml": "pig: { group: farm }\n".repeat(50) };

/** The byte offsets of these fields in an entry of a zip's central directory. */
const [FLAGS, CHECKSUM, EXTRACTED_SIZE] = [8, 16, 24];

function altered(change, files = CARDS) {
  const bytes = zipOf(files);
  change(bytes.subarray(bytes.indexOf("PK\x01\x02")));
  return bytes;
}

const readAll = async (bytes) =>
  Promise.all((await extractFiles([{ path: "a.zip", bytes }])).map(({ read }) => read()));

const pathsIn = async (uploads) => (await extractFiles(uploads)).map(({ path }) => path);

describe("a zip", () => {
  test("is listed as Windows and macOS write it, with no junk", async () => {
    const names = ["TCG\\cards.yml", "./TCG/e\u0301te\u0301.png", "TCG/", "TCG/.DS_Store"];
    const junk = ["__MACOSX/TCG/._cards.yml", "TCG/Thumbs.db", "TCG/.git/config"];
    const files = Object.fromEntries([...names, ...junk].map((name) => [name, ""]));
    expect(await pathsIn(zipUpload(files))).toEqual([
      "upload.zip/TCG/cards.yml",
      "upload.zip/TCG/été.png",
    ]);
  });

  test("is known by its content, keeps unmarked UTF-8 names, and leaves an inner zip closed", async () => {
    const bytes = altered((entry) => entry.writeUInt16LE(0, FLAGS), { "été.zip": zipOf(CARDS) });
    expect(await pathsIn([{ path: "download", bytes }])).toEqual(["download/été.zip"]);
  });

  test.each([
    ["../cards.yml"],
    ["a/../../cards.yml"],
    ["a\\..\\..\\cards.yml"],
    ["/cards.yml"],
    ["C:\\cards.yml"],
    ["cards\n.yml"],
    ["a/".repeat(250) + "cards.yml"],
    ["a/cards.yml", "a\\cards.yml"],
  ])("with unsafe paths is refused (%#)", async (...paths) => {
    const files = Object.fromEntries(paths.map((path) => [path, "a: 1"]));
    await expect(extractFiles(zipUpload(files))).rejects.toEqual(refusal("unsafe_archive"));
  });

  test.each([
    ["is empty", "invalid_archive", Buffer.alloc(0)],
    ["is cut short", "invalid_archive", zipOf(CARDS).subarray(0, -30)],
    ["has a wrong checksum", "invalid_archive", altered((at) => at.writeUInt32LE(1, CHECKSUM))],
    ["outgrows its size", "invalid_archive", altered((at) => at.writeUInt32LE(9, EXTRACTED_SIZE))],
    ["has a password", "encrypted_archive", altered((at) => at.writeUInt16LE(1, FLAGS))],
    [
      "unpacks to over 256 MB",
      "archive_too_large",
      altered((at) => at.writeUInt32LE(256 * 1024 * 1024 + 1, EXTRACTED_SIZE)),
    ],
    [
      "has over 30,000 files",
      "archive_too_large",
      altered((at) => at.writeUInt16LE(30_001, at.indexOf("PK\x05\x06") + 10)),
    ],
  ])("that %s is refused", async (_, code, bytes) => {
    await expect(readAll(bytes)).rejects.toEqual(refusal(code));
  });

  test("shares the limits with the others of its import", async () => {
    const bytes = altered((at) => at.writeUInt32LE(200 * 1024 * 1024, EXTRACTED_SIZE));
    const uploads = ["a.zip", "b.zip"].map((path) => ({ path, bytes }));
    expect(await pathsIn(uploads.slice(1))).toEqual(["b.zip/cards.yml"]);
    await expect(extractFiles(uploads)).rejects.toEqual(refusal("archive_too_large"));
  });
});

describe("the config files of an upload", () => {
  async function sort(files) {
    const { found, skipped } = await findConfig(await extractFiles(zipUpload(files)), false);
    const short = (path) => path.replace("upload.zip/", "");
    return Object.fromEntries([
      ...found.map(({ path, name }) => [short(path), name]),
      ...skipped.map(({ subject, reason }) => [short(subject), reason]),
    ]);
  }

  test.each([
    ["in any spelling", { "Cards.YAML": "cards", "groups (1).yml.txt": "groups" }],
    ["a lone config.yml", { "config.yml": "config" }],
    [
      "apart from other plugins and backups",
      {
        "plugins/TCG/cards.yml": "cards",
        "plugins/TCG/config.yml": "config",
        "plugins/TCG/old/cards.yml": "other_folder",
        "plugins/Essentials/config.yml": "other_folder",
      },
    ],
    [
      "apart from a permission plugin's groups",
      {
        "plugins/TCG/cards.yml": "cards",
        "plugins/TCG/groups.yml": "groups",
        "plugins/Permissions/groups.yml": "other_folder",
      },
    ],
    [
      "with no guess between folders",
      { "a/cards.yml": "several_folders", "b/cards.yml": "several_folders" },
    ],
    ["with no guess between twins", { "cards.yml": "twin_file", "cards.yaml": "twin_file" }],
  ])("are found %s", async (_, outcomes) => {
    const files = Object.fromEntries(Object.keys(outcomes).map((path) => [path, "a: 1\n"]));
    expect(await sort(files)).toEqual(outcomes);
  });

  test("must be text of 2 MB at most", async () => {
    const files = { "cards.yml": "#".repeat(2 * 1024 * 1024 + 1), "groups.yml": zipOf(CARDS) };
    expect(await sort(files)).toEqual({ "cards.yml": "file_too_large", "groups.yml": "not_text" });
  });
});

test("the files of an import may weigh 64 MB together, and not a byte more", async () => {
  const half = Buffer.alloc(32 * 1024 * 1024);
  const uploads = ["a.png", "b.png"].map((path) => ({ path, bytes: half }));
  expect(await extractFiles(uploads)).toHaveLength(2);
  const more = [...uploads, { path: "c.png", bytes: Buffer.alloc(1) }];
  await expect(extractFiles(more)).rejects.toEqual(refusal("archive_too_large"));
});
