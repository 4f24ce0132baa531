import type { Place } from "@/lib/content/catalog/finding";
import type { ConfigTexts } from "../load-config";
import { isSame, isSection, type Data } from "./data";
import { readAt, type Change } from "./places";

interface Field {
  place: Place;
  /** What it reads as when it is left out. */
  fallback: Data | undefined;
  /** How much of `place` is a section that means something even when empty. */
  owner: number;
}

const parentOf = ([file, ...keys]: Place): Place => [file, ...keys.slice(0, -1)];

/** A box ticked and then unticked, or a list filled and then emptied, leaves no trace in the file. */
export function formChange(
  base: ConfigTexts,
  files: ConfigTexts,
  field: Field,
  value: Data | undefined,
): Change {
  const isNew = (place: Place) => readAt(base, place) === undefined;
  const isToggle = typeof value === "boolean" || Array.isArray(value);
  const isNeedless = isToggle && isSame(value, field.fallback) && isNew(field.place);
  if (value !== undefined && !isNeedless) return [field.place, value];
  let removed = field.place;
  while (removed.length > field.owner + 1 && readAt(files, removed) !== undefined) {
    const parent = readAt(files, parentOf(removed));
    if (!isSection(parent) || Object.keys(parent).length > 1 || !isNew(parentOf(removed))) break;
    removed = parentOf(removed);
  }
  return [removed, undefined];
}

/** What is not a number is saved as typed, and the checks then say what is wrong with it. */
export function readNumber(text: string): number | string | undefined {
  if (text === "") return undefined;
  // "1,000" is a thousand or one, depending on who typed it.
  const digits = text
    .replace(/%\s*$/, "")
    .trim()
    .replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, "")
    .replace(/(?<=^0?),|,(?=\d{0,2}$)/, ".");
  return /^[-+]?(?=\.?\d)\d{0,15}(\.\d{0,6})?$/.test(digits) ? Number(digits) : text;
}

/** True if the config would take this text for another number, with no more than a warning. */
export function wouldBeMisread(text: string, isWhole: boolean): boolean {
  const saved = readNumber(text);
  // A whole number's fraction is cut off, and "1.000" may have meant a thousand.
  if (typeof saved === "number") return isWhole && /[.,]/.test(text);
  // Too many digits are saved in quotes, where the default applies.
  return /^[-+]?\d+(\.\d+)?$/.test(text);
}
