import { CONFIG_FILES, type ConfigFile } from "@/lib/content/catalog/finding";
import { decodeText } from "@/lib/content/config/encodings";
import type { FileKey, ModuleFileName } from "@/lib/content/config/file-names";
import { MAX_FILE_BYTES } from "@/lib/content/config/yaml/limits";
import { groupBy } from "@/lib/platform/base/lists";
import { folderOf, nameIn, type SourceFile } from "./extract-files";
import type { FoundFile, Skipped } from "./report";

interface Candidate extends SourceFile {
  name: ConfigFile;
}

type Found = FoundFile & { bytes: Buffer };

/** Also matches what a second download and Notepad add to a name, as in `cards (1).yml.txt`. */
const SPELLING = /^([a-z]+)(?: ?\(\d+\))?\.ya?ml(?:\.txt)?$/;

/** Many plugins have files with these names, so they do not identify our folder. */
const COMMON_NAMES: ConfigFile[] = ["config", "messages", "translations"];

const plainName = (path: string) =>
  nameIn(path)
    .toLowerCase()
    .replace(/ ?\(\d+\)(?=\.)|\.txt$/g, "");

function asCandidate(file: SourceFile): Candidate[] {
  const written = SPELLING.exec(nameIn(file.path).toLowerCase())?.[1];
  const name = CONFIG_FILES.find((known) => known === written);
  return name ? [{ ...file, name }] : [];
}

/**
 * The folders most likely to hold the config. Among those that have our files, only the shallowest
 * are kept, since a backup copy usually lies in a subfolder.
 */
function likeliestFolders(candidates: Candidate[], mayBeAnotherPlugin: boolean): string[] {
  const telling = candidates.filter(({ name }) => !COMMON_NAMES.includes(name));
  // Permission plugins have a groups.yml too.
  const surest = telling.filter(({ name }) => name !== "groups");
  const considered =
    [surest, telling].find(({ length }) => length > 0) ?? (mayBeAnotherPlugin ? [] : candidates);
  const folders = [...groupBy(considered, ({ path }) => folderOf(path)).keys()];
  const depthOf = (folder: string) => folder.split("/").length;
  const least = Math.min(...folders.map(depthOf));
  return folders.filter((folder) => depthOf(folder) === least);
}

/**
 * Picks the config files out of an upload. `hasItems` says that the upload also holds ItemsAdder
 * items, in which case a lone config.yml may be ItemsAdder's own.
 */
export async function findConfig(
  sources: readonly SourceFile[],
  hasItems: boolean,
  moduleFiles: readonly ModuleFileName[] = [],
) {
  const candidates = sources.flatMap(asCandidate);
  const [folder, rival] = likeliestFolders(candidates, hasItems);
  const found: Found[] = [];
  const skipped: Skipped[] = [];
  async function take(name: FileKey, file: SourceFile) {
    const { path } = file;
    if (file.size > MAX_FILE_BYTES)
      return skipped.push({ subject: path, reason: "file_too_large" });
    const bytes = await file.read();
    const text = decodeText(bytes);
    if (text.includes("\0")) return skipped.push({ subject: path, reason: "not_text" });
    return found.push({ name, path, text, bytes });
  }
  const places = groupBy(candidates, ({ path, name }) => folderOf(path) + name);
  for (const [file, ...twins] of places.values()) {
    const { name, path } = file;
    const skip = (reason: Skipped["reason"], files = [file, ...twins]) =>
      skipped.push(...files.map((one) => ({ subject: one.path, reason })));
    if (rival !== undefined) skip("several_folders");
    else if (folderOf(path) !== folder) skip("other_folder");
    else if (twins.length > 0) skip("twin_file");
    else await take(name, file);
  }
  // A module's file has a distinctive name, so it is accepted from any folder.
  for (const name of moduleFiles) {
    const [file, ...twins] = sources.filter(({ path }) => plainName(path) === name);
    if (!file) continue;
    if (twins.length === 0) await take(name, file);
    else
      for (const { path } of [file, ...twins]) skipped.push({ subject: path, reason: "twin_file" });
  }
  const order: FileKey[] = [...CONFIG_FILES, ...moduleFiles];
  found.sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  return { found, skipped };
}
