import type { ScalarValue } from "../yaml/tree";

/** A file's content as Bukkit reads it. It has no null, because Bukkit treats null as absent. */
export type Data = ScalarValue | Data[] | Section;

export interface Section {
  [key: string]: Data;
}

export type Path = readonly string[];

export const isSection = (data: unknown): data is Section =>
  typeof data === "object" && data !== null && !Array.isArray(data) && !(data instanceof Date);

/** Converts JSON to the data that would be read back after writing it to a YAML file. */
export function fromJson(json: unknown): Data | undefined {
  if (typeof json === "string") return json.normalize("NFC");
  if (typeof json === "number" || typeof json === "boolean") return json === 0 ? 0 : json;
  if (json instanceof Date) return json;
  if (Array.isArray(json)) return json.map(fromJson).filter((item) => item !== undefined);
  if (!isSection(json)) return undefined;
  const pairs = Object.entries(json).flatMap(([key, value]) => {
    const data = fromJson(value);
    return data === undefined ? [] : [[key.normalize("NFC"), data] as const];
  });
  return Object.fromEntries(pairs);
}

function childOf(data: Data | undefined, step: string): Data | undefined {
  if (Array.isArray(data)) return /^\d+$/.test(step) ? data[Number(step)] : undefined;
  return isSection(data) && Object.hasOwn(data, step) ? data[step] : undefined;
}

export const valueAt = (data: Data | undefined, path: Path): Data | undefined =>
  path.reduce(childOf, data);

/** Copies `data` with one value set, or removed if undefined. Missing sections are created. */
export function withValue(
  data: Data | undefined,
  [step, ...rest]: Path,
  value: Data | undefined,
): Data | undefined {
  if (step === undefined) return value;
  const child = withValue(childOf(data, step), rest, value);
  const kept = child === undefined ? [] : [child];
  if (Array.isArray(data)) return data.toSpliced(Number(step), 1, ...kept);
  const others = Object.entries(isSection(data) ? data : {});
  const pairs =
    child === undefined
      ? others.filter(([key]) => key !== step)
      : [...others, [step, child] as const];
  return Object.fromEntries(pairs);
}

/** Deep equality, ignoring the order of a section's keys. */
export function isSame(a: Data | undefined, b: Data | undefined): boolean {
  if (a instanceof Date && b instanceof Date) return a.getTime() === b.getTime();
  const areAlike = (isSection(a) && isSection(b)) || (Array.isArray(a) && Array.isArray(b));
  if (!areAlike) return Object.is(a, b);
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => isSame(childOf(a, key), childOf(b, key)))
  );
}

/** A lone value reads as a list of one. */
export const itemsIn = (data: Data | undefined): Data[] =>
  Array.isArray(data) ? data : data === undefined ? [] : [data];

export function textIn(data: Data | undefined): string {
  if (data instanceof Date) return data.toISOString().slice(0, 10);
  return typeof data === "object" ? "" : String(data ?? "");
}
