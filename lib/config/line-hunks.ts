import { diffArrays } from "diff";

/** Lines `start` to `end` of the base, replaced by `lines`. */
export interface Hunk {
  start: number;
  end: number;
  lines: string[];
}

/** Beyond this many changed lines a file counts as rewritten, which keeps a diff quick. */
export const MAX_CHANGED_LINES = 4000;

const MAX_OWNER_LENGTH = 500;

export const linesOf = (text: string): string[] => text.match(/[^\n]+\n?|\n/g) ?? [];

/** A blank line or a comment has none. */
export const depthOf = (line: string): number | undefined => /^ *(?=[^\s#])/.exec(line)?.[0].length;

/** For each line, the keys that it is indented under. */
function ownersOf(lines: readonly string[]): string[] {
  const open: { depth: number; path: string }[] = [];
  return lines.map((line) => {
    const depth = depthOf(line);
    if (depth === undefined) return "";
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    const owner = open.at(-1)?.path ?? "";
    open.push({ depth, path: (owner + line.split(":", 1).join()).slice(0, MAX_OWNER_LENGTH) });
    return owner;
  });
}

/**
 * Entries have many lines in common. Unless each is told from its twins, two swapped cards look
 * like two renamed ones, and a change made to one is merged into the other.
 */
function withOwners(base: string[], changed: string[]): [string[], string[]] {
  const [before, after] = [ownersOf(base), ownersOf(changed)];
  // An owner that the other side lacks may have been renamed, and its lines must still match.
  const marked = (lines: string[], owners: string[], known: Set<string | undefined>) =>
    lines.map((line, index) => `${known.has(owners[index]) ? owners[index] : ""}\0${line}`);
  return [marked(base, before, new Set(after)), marked(changed, after, new Set(before))];
}

export function hunksOf(base: string[], changed: string[]): Hunk[] {
  const parts = diffArrays(...withOwners(base, changed), { maxEditLength: MAX_CHANGED_LINES });
  if (!parts) return [{ start: 0, end: base.length, lines: changed }];
  const hunks: Hunk[] = [];
  let [at, changedAt] = [0, 0];
  for (const { added, removed, count } of parts) {
    if ((added || removed) && hunks.at(-1)?.end !== at)
      hunks.push({ start: at, end: at, lines: [] });
    if (!added) at += count;
    if (!removed) changedAt += count;
    const hunk = hunks.at(-1);
    if (hunk && added) hunk.lines = changed.slice(changedAt - count, changedAt);
    if (hunk && removed) hunk.end = at;
  }
  return hunks;
}
