import { filesIn, type FileKey } from "./file-names";
import { depthOf, hunksOf, linesOf, type Hunk } from "./line-hunks";
import type { ConfigTexts } from "./load-config";

export interface Clash {
  base: string;
  mine: string;
  theirs: string;
}

/** A merged file: text that both sides agree on, and places where they do not. */
export type Merged = (string | Clash)[];

function applied(base: string[], start: number, end: number, hunks: Hunk[]): string {
  const pieces = hunks.flatMap((hunk, index) => [
    ...base.slice(hunks[index - 1]?.end ?? start, hunk.start),
    ...hunk.lines,
  ]);
  return [...pieces, ...base.slice(hunks.at(-1)?.end ?? start, end)].join("");
}

/** Changes to neighbouring lines merge. Lines added at the edge of the other's change do not. */
function touches(last: Hunk, next: Hunk): boolean {
  const replaces = ({ start, end, lines }: Hunk) => end > start && lines.length > 0;
  return next.start < last.end || (next.start === last.end && !(replaces(last) && replaces(next)));
}

function mergeLines(base: string[], myLines: string[], theirLines: string[]): Merged {
  const [ours, theirs] = [hunksOf(base, myLines), hunksOf(base, theirLines)];
  const regions: Hunk[][] = [];
  for (const hunk of [...ours, ...theirs].sort((a, b) => a.start - b.start || a.end - b.end)) {
    const region = regions.at(-1);
    if (region?.some((earlier) => touches(earlier, hunk))) region.push(hunk);
    else regions.push([hunk]);
  }
  const merged: Merged = [];
  let at = 0;
  for (const region of regions) {
    const start = Math.min(...region.map((hunk) => hunk.start));
    const end = Math.max(...region.map((hunk) => hunk.end));
    const by = (side: Hunk[]) =>
      applied(
        base,
        start,
        end,
        region.filter((hunk) => side.includes(hunk)),
      );
    const clash = { base: by([]), mine: by(ours), theirs: by(theirs) };
    merged.push(base.slice(at, start).join(""), settled(clash) ?? clash);
    at = end;
  }
  return [...merged, base.slice(at).join("")];
}

/** A last line gets a break for the merge, or adding lines after it would count as changing it. */
export function mergeText(base: string, mine: string, theirs: string): Merged {
  const lineEnd = /\r?\n/.exec(base + mine + theirs)?.[0] ?? "\n";
  const isOpen = (text: string) => /[^\n]/.test(text.slice(-1));
  const closed = (text: string) => linesOf(isOpen(text) ? text + lineEnd : text);
  const merged = mergeLines(closed(base), closed(mine), closed(theirs));
  const index = merged.findLastIndex((piece) => piece !== "");
  const last = merged[index];
  const staysOpen = isOpen(isOpen(mine) === isOpen(base) ? theirs : mine);
  return staysOpen && typeof last === "string" && last.endsWith(lineEnd)
    ? merged.with(index, last.slice(0, -lineEnd.length))
    : merged;
}

/** Theirs, then mine, except that keys added to the entry above stay with it. */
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

function settled({ base, mine, theirs }: Clash): string | undefined {
  if (mine === base) return theirs;
  return theirs === base || theirs === mine ? mine : undefined;
}

export const isClash = (piece: string | Clash): piece is Clash => typeof piece !== "string";

/** Merges two sets of changes to `base`. A file with a conflict is left as in `mine`. */
export function mergeFiles(base: ConfigTexts, mine: ConfigTexts, theirs: ConfigTexts) {
  const files: ConfigTexts = {};
  const conflicts: FileKey[] = [];
  for (const name of filesIn(base, mine, theirs)) {
    let text = mine[name] === base[name] ? theirs[name] : mine[name];
    if (text !== theirs[name] && theirs[name] !== base[name]) {
      const merged = mergeText(base[name] ?? "", mine[name] ?? "", theirs[name] ?? "");
      const agreed = merged.filter((piece) => typeof piece === "string");
      if (agreed.length < merged.length) conflicts.push(name);
      else text = agreed.join("");
    }
    if (text !== undefined) files[name] = text;
  }
  return { files, conflicts };
}
