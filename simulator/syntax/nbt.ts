export type NumberType = "b" | "s" | "" | "L" | "f" | "d";
/** `type` is the suffix that the game prints. `1b` and `1` are different values. */
export type NumberTag = {
  type: NumberType;
  value: number;
  /** Only on a long that `value` cannot hold exactly. */
  exact?: bigint;
};
export type ArrayTag = { type: "B;" | "I;" | "L;"; values: NumberTag[] };
export type Compound = Map<string, Tag>;
export type Tag = string | NumberTag | ArrayTag | Tag[] | Compound;

export const numberTag = (value: number, type: NumberType = ""): NumberTag => ({ type, value });

export function longTag(exact: bigint): NumberTag {
  const value = Number(exact);
  return Number.isSafeInteger(value) ? { type: "L", value } : { type: "L", value, exact };
}

/** The game has no negative zero: it shares one tag between both zeros. */
export const decimalTag = (value: number, type: "f" | "d"): NumberTag =>
  numberTag((type === "f" ? Math.fround(value) : value) + 0, type);

export const compound = (entries: Record<string, Tag | undefined>): Compound =>
  new Map(
    Object.entries(entries).filter((entry): entry is [string, Tag] => entry[1] !== undefined),
  );

export const isNumber = (tag: Tag | undefined): tag is NumberTag =>
  typeof tag === "object" && "value" in tag;

export const compoundsIn = (tag: Tag | undefined): Compound[] =>
  Array.isArray(tag) ? tag.filter((element) => element instanceof Map) : [];

export const numberIn = (tag: Tag | undefined): number | undefined =>
  isNumber(tag) ? tag.value : undefined;

/** The game reads, writes and copies no compound or list that lies this deep. */
export const MAX_DEPTH = 512;

export function isTooDeep(tag: Tag, depth: number): boolean {
  const parts = tag instanceof Map ? [...tag.values()] : Array.isArray(tag) ? tag : [];
  return depth >= MAX_DEPTH || parts.some((part) => isTooDeep(part, depth + 1));
}

/** The game keeps keys in hash order. This other order keeps anything from relying on either. */
export const entriesOf = (tag: Compound): [string, Tag][] =>
  [...tag].sort(([a], [b]) => (a < b ? 1 : -1));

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

export function same(a: Tag | undefined, b: Tag | undefined): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object") return false;
  if (a instanceof Map || b instanceof Map) {
    if (!(a instanceof Map && b instanceof Map) || a.size !== b.size) return false;
    return [...a].every(([key, part]) => same(part, b.get(key)));
  }
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!(Array.isArray(a) && Array.isArray(b)) || a.length !== b.length) return false;
    return a.every((element, at) => same(element, b[at]));
  }
  if (a.type !== b.type) return false;
  if (isNumber(a)) return isNumber(b) && Object.is(a.value + 0, b.value + 0) && a.exact === b.exact;
  return !isNumber(b) && same(a.values, b.values);
}

/** The tag as JSON would hold it, without its number types. */
export function plain(tag: Tag): unknown {
  if (typeof tag === "string") return tag;
  if (Array.isArray(tag)) return tag.map(plain);
  if (tag instanceof Map) return Object.fromEntries([...tag].map(([k, v]) => [k, plain(v)]));
  return isNumber(tag) ? tag.value : tag.values.map(plain);
}
