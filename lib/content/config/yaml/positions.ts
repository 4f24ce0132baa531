import { LineCounter } from "yaml";
import type { Position } from "../problems";

export const MAX_LENGTH = 1000;

function countLines(text: string): LineCounter {
  const lines = new LineCounter();
  lines.addNewLine(text.startsWith("\ufeff") ? 1 : 0);
  for (const lineEnd of text.matchAll(/\r\n?|\n/g))
    lines.addNewLine(lineEnd.index + lineEnd[0].length);
  return lines;
}

/**
 * Returns a function from an offset to a position. The position covers the key or value that starts
 * at the offset if `ends` has its end, and otherwise the rest of the line.
 */
export function positionsIn(text: string, ends?: ReadonlyMap<number, number>) {
  let lines: LineCounter | undefined;
  return (offset: number): Position => {
    const { line, col } = (lines ??= countLines(text)).linePos(offset);
    const end = Math.min(ends?.get(offset) ?? Infinity, offset + MAX_LENGTH);
    const [covered = ""] = text.slice(offset, end).split(/[\r\n]/, 1);
    return { line: Math.max(1, line), column: Math.max(1, col), offset, length: covered.length };
  };
}
