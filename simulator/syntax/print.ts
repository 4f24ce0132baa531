import type { NumberTag, Tag } from "./nbt";
import { entriesOf, isNumber } from "./nbt";

const FOLDED = "<...>";

type Folding = { longestList: number; depthLeft: number };

/** `data get` shows only this much of a tag. */
export const CHAT_FOLDING: Folding = { longestList: 128, depthLeft: 64 };
const NO_FOLDING: Folding = { longestList: Infinity, depthLeft: Infinity };

/** Like the game, uses single quotes if the first quote in the text is a double one. */
function quoted(text: string): string {
  const quote = /["']/.exec(text)?.[0] === '"' ? "'" : '"';
  return quote + text.replaceAll("\\", "\\\\").replaceAll(quote, `\\${quote}`) + quote;
}

/** The shortest decimal that reads back as this float. */
function shortestFloat(value: number): number {
  for (let digits = 1; digits < 10; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === Math.fround(value)) return rounded;
  }
  return value;
}

/** A number without its suffix, as Java prints it. */
export function digitsOf({ type, value, exact }: NumberTag): string {
  if (type !== "f" && type !== "d") return String(exact ?? value);
  if (!Number.isFinite(value)) return String(value);
  const shortest = type === "f" ? shortestFloat(value) : value;
  const size = Math.abs(shortest);
  const isPlain = size === 0 || (size >= 1e-3 && size < 1e7);
  const [digits = "", power] = (isPlain ? String(shortest) : shortest.toExponential()).split("e");
  return `${digits}${digits.includes(".") ? "" : ".0"}${power ? `E${Number(power)}` : ""}`;
}

/** Prints a tag as SNBT. Equal tags give the same text. */
export function printTag(tag: Tag, { longestList, depthLeft } = NO_FOLDING): string {
  if (typeof tag === "string") return quoted(tag);
  if (isNumber(tag)) return digitsOf(tag) + tag.type;
  const inner = { longestList, depthLeft: depthLeft - 1 };
  const printAll = (elements: Tag[]) => {
    const shown = elements.slice(0, longestList).map((element) => printTag(element, inner));
    return [...shown, ...(elements.length > longestList ? [FOLDED] : [])].join(", ");
  };
  if (Array.isArray(tag)) return `[${tag.length > 0 && depthLeft <= 0 ? FOLDED : printAll(tag)}]`;
  if (!(tag instanceof Map)) {
    const elements = tag.type === "B;" ? printAll(tag.values).toUpperCase() : printAll(tag.values);
    return `[${tag.type}${elements && " "}${elements}]`;
  }
  if (tag.size > 0 && depthLeft <= 0) return `{${FOLDED}}`;
  const entries = entriesOf(tag).map(
    ([key, part]) => `${/^[\w.+-]+$/.test(key) ? key : quoted(key)}: ${printTag(part, inner)}`,
  );
  return `{${entries.join(", ")}}`;
}
