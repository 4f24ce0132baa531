import { parseBounded } from "./parse";
import { SKIPPED } from "./syntax-errors";

// After a syntax error such as a wrong indentation, the parser cannot tell where the rest of the
// file stands. The lines' indentation still shows where each entry starts, so the broken entry can
// be left out and the others read.

interface Span {
  start: number;
  end: number;
}

const KEY = /^ *[\p{L}\p{N}_.-]+/u;
const PLAIN_PAIR = /: +[^\s#{&]/;
const CONTENT_LINE = /^( *)(?!---)[^\s#].*/gm;

const textOf = (text: string, { start, end }: Span) => text.slice(start, end);

const firstLineOf = (text: string, { start, end }: Span) =>
  text.slice(start, end).split("\n", 1)[0] ?? "";

/** The outermost entries of a span. There are none if a line stands further left than the first. */
function entriesIn(text: string, span: Span): Span[] {
  const starts: number[] = [];
  let depth: number | undefined;
  for (const { 0: line, 1: indent = "", index } of textOf(text, span).matchAll(CONTENT_LINE)) {
    depth ??= indent.length;
    if (indent.length < depth) return [];
    if (indent.length === depth && !/^ *[-\]}]/.test(line)) starts.push(span.start + index);
  }
  return starts.map((start, at) => ({ start, end: starts[at + 1] ?? span.end }));
}

const isSection = (text: string, span: Span) => !PLAIN_PAIR.test(firstLineOf(text, span));

/** The entry that holds the error at `offset`, if one of them cannot be parsed on its own. */
function brokenAmong(text: string, entries: Span[], offset: number): Span | undefined {
  const isBroken = (entry?: Span) => entry && parseBounded(textOf(text, entry)).errors.length > 0;
  const at = entries.findLastIndex(({ start }) => start <= offset);
  const [before, entry] = [entries[at - 1], entries[at]];
  // An unclosed bracket is only noticed at the next key.
  if (isBroken(before)) return before;
  if (!entry || !isBroken(entry)) return undefined;
  // A line such as `name: Pig` that was moved too far left belongs to the section above it.
  const isStray = before && isSection(text, before) && !isSection(text, entry);
  return isStray ? { start: before.start, end: entry.end } : entry;
}

/** Under a root key such as `cards:`, only the broken card is left out, and not all of them. */
function narrowed(text: string, outer: Span, offset: number): Span {
  const start = outer.start + firstLineOf(text, outer).length;
  const inner = entriesIn(text, { start, end: outer.end });
  const isRoot = inner.filter((entry) => isSection(text, entry)).length > inner.length / 2;
  return (isRoot && isSection(text, outer) && brokenAmong(text, inner, offset)) || outer;
}

/** Whether a later alias may need an anchor that the span defines. */
const isReused = (text: string, span: Span) =>
  /[:-] +&\S/.test(textOf(text, span)) && /[:[,-] *\*[^\s*]/.test(text.slice(span.end));

/**
 * Replaces the value of the entry that has a syntax error by `SKIPPED`, padded so that no offset
 * changes. Returns undefined if no single entry can be blamed.
 */
export function skipBrokenEntry(text: string, offset: number): string | undefined {
  const outer = brokenAmong(text, entriesIn(text, { start: 0, end: text.length }), offset);
  if (!outer) return undefined;
  const entry = narrowed(text, outer, offset);
  const [key] = KEY.exec(textOf(text, entry)) ?? [];
  const [standIn, room] = [`${key}: ${SKIPPED}`, entry.end - entry.start - 1];
  if (!key || standIn.length > room || isReused(text, entry)) return undefined;
  return `${text.slice(0, entry.start)}${standIn.padEnd(room)}\n${text.slice(entry.end)}`;
}
