import type { Scalar } from "yaml";
import { readPlainScalar } from "../yaml/plain-scalar";
import type { ScalarValue } from "../yaml/tree";
import { isSection, type Data } from "./data";

const WORD = /^[A-Za-z_][\w-]*$/;

/** Text that needs no quotes: none of it means anything to YAML, in a block or in brackets. */
const PHRASE = /^[\p{L}\p{N}_<]([\p{L}\p{N}_ './<>!%-]|:(?=\w))*(?<! )$/u;

/** Characters that must be escaped, such as control characters and YAML's other line breaks. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]/gu;

/**
 * Whether the text still reads as text without quotes. `y` and `n` do for Bukkit, but other YAML
 * readers take them for booleans.
 */
const staysText = (text: string) => readPlainScalar(text) === text && !/^([yn]|<<)$/i.test(text);

const doubleQuoted = (text: string) =>
  JSON.stringify(text).replace(
    UNPRINTABLE,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** `style` is the old value's quoting. A text keeps that style if the style can express it. */
export function renderScalar(value: ScalarValue, style?: Scalar.Type): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  if (typeof value !== "string") return String(value);
  if (style === "QUOTE_SINGLE" && value.search(UNPRINTABLE) < 0)
    return `'${value.replaceAll("'", "''")}'`;
  const isBare = style === "PLAIN" ? PHRASE.test(value) : style === undefined && WORD.test(value);
  return isBare && staysText(value) ? value : doubleQuoted(value);
}

export const renderKey = (key: string): string =>
  /^(0|[1-9]\d{0,8})$/.test(key) ? key : renderScalar(key);

export function renderInline(value: Data, style?: Scalar.Type): string {
  if (Array.isArray(value)) return `[${value.map((item) => renderInline(item)).join(", ")}]`;
  if (!isSection(value)) return renderScalar(value, style);
  const pairs = Object.entries(value).map(
    ([key, item]) => `${renderKey(key)}: ${renderInline(item)}`,
  );
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
}

/** The lines to write under a key, indented by `step`. Empty if the value goes beside the key. */
export function renderBelow(value: Data, step: string): string[] {
  if (Array.isArray(value)) return value.map((item) => `${step}- ${renderInline(item)}`);
  const pairs = isSection(value) ? Object.entries(value) : [];
  return pairs.flatMap(([key, item]) => renderPair(key, item, step).map((line) => step + line));
}

export function renderPair(key: string, value: Data, step: string): string[] {
  const below = renderBelow(value, step);
  return below.length > 0
    ? [`${renderKey(key)}:`, ...below]
    : [`${renderKey(key)}: ${renderInline(value)}`];
}
