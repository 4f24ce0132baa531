import { fileOf } from "./edit/entry-list";
import { filesIn, type FileKey } from "./file-names";
import { hunksOf } from "./line-hunks";
import { depthOf, linesOf, placesOf } from "./line-places";
import type { ConfigTexts } from "./load-config";
import { mergeLines, type Clash, type Merged } from "./merge-lines";
import type { Rename } from "./renames";

export { isClash, type Clash, type Merged } from "./merge-lines";

/** The ids that each side changed since the base. */
export type RenamesBySide = Partial<Record<"mine" | "theirs", readonly Rename[]>>;

const formerIds = (renames: readonly Rename[] = []) =>
  new Map(renames.map(({ from, to }) => [to, from]));

/**
 * Merges two versions of a text line by line. A missing final line break is added during the merge,
 * or appending lines would count as changing the last one.
 */
export function mergeText(
  base: string,
  mine: string,
  theirs: string,
  renames: RenamesBySide = {},
): Merged {
  const lineEnd = /\r?\n/.exec(base + mine + theirs)?.[0] ?? "\n";
  const isOpen = (text: string) => /[^\n]/.test(text.slice(-1));
  const closed = (text: string) => linesOf(isOpen(text) ? text + lineEnd : text);
  const merged = mergeLines(
    closed(base),
    hunksOf(closed(base), closed(mine), formerIds(renames.mine)),
    hunksOf(closed(base), closed(theirs), formerIds(renames.theirs)),
  );
  const index = merged.findLastIndex((piece) => piece !== "");
  const last = merged[index];
  const staysOpen = isOpen(isOpen(mine) === isOpen(base) ? theirs : mine);
  return staysOpen && typeof last === "string" && last.endsWith(lineEnd)
    ? merged.with(index, last.slice(0, -lineEnd.length))
    : merged;
}

/**
 * Resolves a conflict by keeping both sides, theirs first. Keys that either side adds to the entry
 * above the conflict come before any new entry, so that they stay under the right one.
 */
export function bothSides({ mine, theirs }: Clash): string {
  const sides = [linesOf(theirs), linesOf(mine)];
  const outermost = sides
    .flat()
    .reduce((least, line) => Math.min(least, depthOf(line) ?? least), Infinity);
  const parts = sides.map((lines) => {
    const entry = lines.findIndex((line) => depthOf(line) === outermost);
    const above = entry < 0 ? lines : lines.slice(0, entry);
    const cut = above.findLastIndex((line) => depthOf(line) !== undefined) + 1;
    return { keys: lines.slice(0, cut), entries: lines.slice(cut) };
  });
  return [...parts.flatMap(({ keys }) => keys), ...parts.flatMap(({ entries }) => entries)].join(
    "",
  );
}

/** Keeping both sides makes no sense if one has nothing, or if it would write a key twice. */
export function canKeepBoth({ mine, theirs }: Clash): boolean {
  const pathsOf = (text: string) => placesOf(linesOf(text)).flatMap(({ path }) => path ?? []);
  const taken = new Set(pathsOf(mine));
  return (
    mine.trim() !== "" && theirs.trim() !== "" && !pathsOf(theirs).some((path) => taken.has(path))
  );
}

export function mergeFile(
  name: FileKey,
  base: ConfigTexts,
  mine: ConfigTexts,
  theirs: ConfigTexts,
  renames: RenamesBySide,
): Merged {
  const inFile = (all: readonly Rename[] = []) =>
    all.filter(({ kind }) => name === "translations" || fileOf(kind) === name);
  return mergeText(base[name] ?? "", mine[name] ?? "", theirs[name] ?? "", {
    mine: inFile(renames.mine),
    theirs: inFile(renames.theirs),
  });
}

/** Merges two sets of changes to `base`. A file with a conflict is left as in `mine`. */
export function mergeFiles(
  base: ConfigTexts,
  mine: ConfigTexts,
  theirs: ConfigTexts,
  renames: RenamesBySide = {},
) {
  const files: ConfigTexts = {};
  const conflicts: FileKey[] = [];
  for (const name of filesIn(base, mine, theirs)) {
    let text = mine[name] === base[name] ? theirs[name] : mine[name];
    if (text !== theirs[name] && theirs[name] !== base[name]) {
      const merged = mergeFile(name, base, mine, theirs, renames);
      const agreed = merged.filter((piece) => typeof piece === "string");
      if (agreed.length < merged.length) conflicts.push(name);
      else text = agreed.join("");
    }
    if (text !== undefined) files[name] = text;
  }
  return { files, conflicts };
}
