import type { Position } from "../world/character";
import type { Reader } from "./reader";

/**
 * Reads `x y z`, each of which may be relative. In a block's position, absolute numbers must be
 * whole. In any other, a whole x or z stands for the middle of that block.
 */
export function readPosition(reader: Reader, { block = false } = {}): (from: Position) => Position {
  const [x, y, z] = [0.5, 0, 0.5].map((toMiddle) => {
    if (reader.argument().take(/^~/)) {
      const offset = reader.done || reader.next === " " ? 0 : reader.float();
      return (origin: number) => origin + offset;
    }
    const start = reader.at;
    const value = block ? reader.integer() : reader.float();
    const isWhole = !reader.input.slice(start, reader.at).includes(".");
    return () => (isWhole && !block ? value + toMiddle : value);
  });
  return (from) => [x?.(from[0]) ?? 0, y?.(from[1]) ?? 0, z?.(from[2]) ?? 0];
}
