export type NumberType = "b" | "s" | "" | "L" | "f" | "d";
/** `type` is the suffix that the game prints. `1b` and `1` are different values. */
export type NumberTag = { type: NumberType; value: number };
export type ArrayTag = { type: "B;" | "I;" | "L;"; values: NumberTag[] };
export type Compound = Map<string, Tag>;
export type Tag = string | NumberTag | ArrayTag | Tag[] | Compound;

export const numberTag = (value: number, type: NumberType = ""): NumberTag => ({ type, value });

export const compound = (entries: Record<string, Tag | undefined>): Compound =>
  new Map(
    Object.entries(entries).filter((entry): entry is [string, Tag] => entry[1] !== undefined),
  );

export const isNumber = (tag: Tag | undefined): tag is NumberTag =>
  typeof tag === "object" && "value" in tag;

export function typeOf(tag: Tag): string {
  if (typeof tag === "string") return "TAG_String";
  if (Array.isArray(tag)) return "TAG_List";
  if (tag instanceof Map) return "TAG_Compound";
  const names = { b: "Byte", s: "Short", "": "Int", L: "Long", f: "Float", d: "Double" };
  return `TAG_${{ ...names, "B;": "Byte_Array", "I;": "Int_Array", "L;": "Long_Array" }[tag.type]}`;
}

/** Whether `tag` has all that `wanted` has. An empty list matches only an empty list. */
export function contains(tag: Tag | undefined, wanted: Tag): boolean {
  if (wanted instanceof Map) {
    return tag instanceof Map && [...wanted].every(([key, part]) => contains(tag.get(key), part));
  }
  if (!Array.isArray(wanted)) return same(tag, wanted);
  if (!Array.isArray(tag)) return false;
  if (wanted.length === 0) return tag.length === 0;
  return wanted.every((part) => tag.some((element) => contains(element, part)));
}

export const same = (a: Tag | undefined, b: Tag): boolean =>
  a !== undefined && printTag(a) === printTag(b);

/** The tag as JSON would hold it, without its number types. */
export function plain(tag: Tag): unknown {
  if (typeof tag === "string") return tag;
  if (Array.isArray(tag)) return tag.map(plain);
  if (tag instanceof Map) return Object.fromEntries([...tag].map(([k, v]) => [k, plain(v)]));
  return isNumber(tag) ? tag.value : tag.values.map(plain);
}

/** Like the game, uses single quotes if the first quote in the text is a double one. */
function quoted(text: string): string {
  const quote = /["']/.exec(text)?.[0] === '"' ? "'" : '"';
  return quote + text.replaceAll("\\", "\\\\").replaceAll(quote, `\\${quote}`) + quote;
}

/**
 * Prints a tag as `data get` does. The game prints keys in hash order, so they are reordered here
 * to keep anything from relying on the written order.
 */
export function printTag(tag: Tag, longestList = Infinity): string {
  const print = (part: Tag) => printTag(part, longestList);
  if (typeof tag === "string") return quoted(tag);
  if (Array.isArray(tag)) {
    const folded = tag.length > longestList ? ["<...>"] : [];
    return `[${[...tag.slice(0, longestList).map(print), ...folded].join(", ")}]`;
  }
  if (tag instanceof Map) {
    const entries = [...tag]
      .sort(([a], [b]) => (a < b ? 1 : -1))
      .map(([key, part]) => `${/^[\w.+-]+$/.test(key) ? key : quoted(key)}: ${print(part)}`);
    return `{${entries.join(", ")}}`;
  }
  if (!isNumber(tag)) return `[${tag.type} ${tag.values.map(print).join(", ")}]`;
  const whole = (tag.type === "f" || tag.type === "d") && Number.isInteger(tag.value);
  return `${tag.value}${whole ? ".0" : ""}${tag.type}`;
}
