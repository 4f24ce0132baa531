import { diffArrays } from "diff";
import { depthOf, placesOf, type LinePlace } from "./line-places";

export { depthOf, linesOf } from "./line-places";

/** Lines `start` to `end` of the base, replaced by `lines`. */
export interface Hunk {
  start: number;
  end: number;
  lines: string[];
  /**
   * True if its first new lines are indented deeper than the lines that it replaces, and so add to
   * the entry above.
   */
  extendsAbove: boolean;
  /**
   * The keys that the hunk removes or writes. When two hunks share a key, they are either the two
   * ends of a move, or two sides writing the same key.
   */
  keys: (string | symbol)[];
  /** The parent key of each line that the hunk writes. */
  owners: string[];
  /** The keys that the hunk removes and that appear nowhere else in the changed text. */
  deleted: string[];
}

/** Beyond this many changed lines a file counts as rewritten, which keeps a diff quick. */
export const MAX_CHANGED_LINES = 4000;

interface Line extends LinePlace {
  text: string;
  /**
   * Set on the lines of an entry whose id the other text lacks. It stands for everything under that
   * id, so two entries with the same content have the same symbol.
   */
  body?: symbol;
}

/**
 * Sets `body` on the entries whose id the other text lacks. Such an entry may have been renamed: it
 * then has the same `body` as its counterpart in the other text.
 */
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
 * Gives each line a number for the diff to compare, made from its text and its place among the
 * keys. Text alone is not enough, because entries share many lines, such as `rarity: COMMON`. Two
 * swapped cards would look like two renamed ones, and a change to one would be merged into the
 * other. Numbers are also quicker to compare.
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
