import { diffArrays } from "diff";
import { depthOf, placesOf, type LinePlace } from "./line-places";

export { depthOf, linesOf } from "./line-places";

/** Lines `start` to `end` of the base, replaced by `lines`. */
export interface Hunk {
  start: number;
  end: number;
  lines: string[];
  /** Whether it begins by adding to the entry above it, as well as replacing its own lines. */
  extendsAbove: boolean;
  /** The keys that it removes or writes. Two hunks that share one move it, or both write it. */
  keys: (string | symbol)[];
  /** The keys that it writes lines under. */
  owners: string[];
  /** Those of its keys that the changed text has nowhere. */
  deleted: string[];
}

/** Beyond this many changed lines a file counts as rewritten, which keeps a diff quick. */
export const MAX_CHANGED_LINES = 4000;

interface Line extends LinePlace {
  text: string;
  /** For a line of an entry that the other text lacks: all that is written under that entry's id. */
  body?: symbol;
}

/** An entry whose id the other text lacks may have been renamed, if it says exactly the same. */
function markBodies(lines: Line[], other: Line[], bodies: Map<string, symbol>): void {
  const known = new Set(other.map(({ path }) => path));
  const blocks: Line[][] = [];
  for (const line of lines) {
    if (line.owner !== "" && !known.has(line.owner)) blocks.at(-1)?.push(line);
    else if (line.path !== undefined && !known.has(line.path)) blocks.push([line]);
  }
  for (const block of blocks.filter(({ length }) => length > 1)) {
    const written = block
      .slice(1)
      .map(({ text }) => text)
      .join("");
    const body = bodies.get(written) ?? Symbol(bodies.size);
    bodies.set(written, body);
    for (const line of block) line.body = body;
  }
}

/**
 * Entries have many lines in common. Unless each is told from its twins, two swapped cards look
 * like two renamed ones, and a change made to one is merged into the other. Lines that
 * match get the same number, which is also quicker to compare.
 */
function numbered(...texts: [Line[], Line[]]): [number[], number[]] {
  const numbers = new Map<string, number>();
  const numberOf = ({ text, body, owner, path }: Line) => {
    const identity = `${body?.description ?? path ?? owner}\0${text}`;
    if (!numbers.has(identity)) numbers.set(identity, numbers.size);
    return numbers.get(identity) ?? 0;
  };
  return [texts[0].map(numberOf), texts[1].map(numberOf)];
}

const firstDepth = (lines: Line[]) =>
  lines.map(({ text }) => depthOf(text)).find((depth) => depth !== undefined) ?? 0;

export function hunksOf(
  base: string[],
  changed: string[],
  formerIds?: ReadonlyMap<string, string>,
): Hunk[] {
  const placed = (texts: string[], ids?: typeof formerIds) =>
    placesOf(texts, ids).map((place, index): Line => ({ ...place, text: texts[index] ?? "" }));
  const [before, after] = [placed(base), placed(changed, formerIds)];
  const bodies = new Map<string, symbol>();
  markBodies(before, after, bodies);
  markBodies(after, before, bodies);
  const remaining = new Set(after.flatMap(({ path, body }) => [path, body]).filter(Boolean));

  const parts = diffArrays(...numbered(before, after), { maxEditLength: MAX_CHANGED_LINES }) ?? [
    { added: false, removed: true, count: before.length },
    { added: true, removed: false, count: after.length },
  ];
  const spans: { start: number; end: number; written: Line[] }[] = [];
  let [at, changedAt] = [0, 0];
  for (const { added, removed, count } of parts) {
    if ((added || removed) && spans.at(-1)?.end !== at)
      spans.push({ start: at, end: at, written: [] });
    if (!added) at += count;
    if (!removed) changedAt += count;
    const span = spans.at(-1);
    if (span && added) span.written = after.slice(changedAt - count, changedAt);
    if (span && removed) span.end = at;
  }
  return spans.map(({ start, end, written }) => {
    const removed = before.slice(start, end);
    return {
      start,
      end,
      lines: written.map(({ text }) => text),
      extendsAbove: firstDepth(written) > firstDepth(removed),
      keys: [...removed, ...written].flatMap(({ path, body }) => [path ?? [], body ?? []].flat()),
      owners: written.map(({ owner }) => owner),
      deleted: removed.flatMap(({ path, body }) =>
        path === undefined || remaining.has(path) || remaining.has(body) ? [] : [path],
      ),
    };
  });
}
