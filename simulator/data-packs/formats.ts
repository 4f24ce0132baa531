import type { Release } from "../release";

/** Each data pack format, with the first version that has it. */
const FORMATS = Object.entries({
  ...{ "1.20.5": 41, "1.21": 48, "1.21.2": 57, "1.21.4": 61, "1.21.5": 71, "1.21.6": 80 },
  ...{ "1.21.7": 81, "1.21.9": 88, "1.21.11": 94, "26.1": 101, "26.2": 107, "26.3": 121 },
  // A stand-in for the versions that are yet to come.
  "26.4": 999,
});
const LAST_OLD_FORMAT = 81;

/** The game cannot make sense of a file. */
export class BadFile extends Error {}

export function refuse(why: string): never {
  throw new BadFile(why);
}

export type Json = Record<string, unknown>;

export const objectOf = (value: unknown): Json =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? (value as Json)
    : refuse(`Not a JSON object: ${JSON.stringify(value)}`);

export const listOf = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : refuse(`Not a json array: ${JSON.stringify(value)}`);

export const stringOf = (value: unknown): string =>
  typeof value === "string" ? value : refuse(`Not a string: ${JSON.stringify(value)}`);

export function parseJson(text: string): Json {
  try {
    return objectOf(JSON.parse(text));
  } catch (error) {
    return refuse(error instanceof Error ? error.message : "Malformed JSON");
  }
}

/** The formats that a pack or an overlay declares. `old` is its range in the form before 1.21.9. */
function rangeOf({ min_format: min, max_format: max }: Json, old: unknown, release: Release) {
  const oldRange = old === undefined ? undefined : [old].flat().map(Number);
  if (!release.since("1.21.9")) return oldRange ?? refuse("No format is declared");
  if ((min === undefined) !== (max === undefined))
    refuse("missing field, must declare both min_format and max_format");
  if (min === undefined) {
    if (!oldRange || Math.max(...oldRange) > LAST_OLD_FORMAT)
      refuse("is missing mandatory fields min_format and max_format");
    return oldRange;
  }
  const range = [min, max].map((bound) => Number([bound].flat()[0]));
  if (Math.min(...range) > LAST_OLD_FORMAT === Boolean(oldRange))
    refuse(`The earlier form of range is needed up to format ${LAST_OLD_FORMAT}, and only there`);
  return range;
}

/**
 * Reads `pack.mcmeta`, and returns the overlay folders that apply to this version. A pack's own
 * range must be well formed, but the game loads the pack even when it lies outside that range.
 */
export function overlaysOf(text: string, release: Release): string[] {
  const { pack, overlays = { entries: [] } } = parseJson(text);
  const about = objectOf(pack);
  if (about.description === undefined) refuse("No key description");
  if (!release.since("1.21.9") && about.pack_format === undefined) refuse("No key pack_format");
  const isNewForm = release.since("1.21.9") && about.min_format !== undefined;
  rangeOf(about, about.supported_formats ?? (isNewForm ? undefined : about.pack_format), release);
  const [, format = 0] = FORMATS.findLast(([version]) => release.since(version)) ?? [];
  return listOf(objectOf(overlays).entries)
    .map(objectOf)
    .filter((entry) => {
      const range = rangeOf(entry, entry.formats, release);
      return format >= Math.min(...range) && format <= Math.max(...range);
    })
    .map(({ directory }) => stringOf(directory));
}
