import type { Scalar } from "yaml";
import { readPlainScalar } from "../yaml/plain-scalar";
import type { ScalarValue } from "../yaml/tree";
import { isSection, type Data } from "./data";

const WORD = /^[A-Za-z_][\w-]*$/;

/** No character that means something in a block or between brackets. */
const PHRASE = /^[\p{L}\p{N}_<]([\p{L}\p{N}_ './<>!%-]|:(?=\w))*(?<! )$/u;

/** What only an escape can carry: control characters and YAML's other line breaks. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]/gu;

/** `y` and `n` are text to Bukkit, but booleans to other readers of the same file. */
const staysText = (text: string) => readPlainScalar(text) === text && !/^([yn]|<<)$/i.test(text);

const doubleQuoted = (text: string) =>
  JSON.stringify(text).replace(
    UNPRINTABLE,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** Text keeps the quotes that the old value had, whenever they can hold it. */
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

/** The lines that go under a key, indented by `step`; none for a value that goes beside its key. */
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
