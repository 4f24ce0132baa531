import type { Place } from "@/lib/content/catalog/finding";
import type { ConfigTexts } from "../load-config";
import { isSame, isSection, type Data } from "./data";
import { readAt, type Change } from "./places";

interface Field {
  place: Place;
  /** The field's value when its key is not in the file. */
  fallback: Data | undefined;
  /** How many steps of `place` lead to a section that must be kept even when it is empty. */
  owner: number;
}

const parentOf = ([file, ...keys]: Place): Place => [file, ...keys.slice(0, -1)];

/**
 * The change that saves a form field's value. Ticking a box and unticking it, or filling a list and
 * emptying it, leaves no trace: the key is removed, with any section that was added for it.
 */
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

/** Text that is not a number is returned as typed, so that the checks can say what is wrong. */
export function readNumber(text: string): number | string | undefined {
  if (text === "") return undefined;
  // A comma is taken for a decimal point only where that is unambiguous, as in "0,125" or "1,5".
  // "1,000" could mean a thousand or one, so it stays text.
  const digits = text
    .replace(/%\s*$/, "")
    .trim()
    .replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, "")
    .replace(/(?<=^0?),|,(?=\d{0,2}$)/, ".");
  return /^[-+]?(?=\.?\d)\d{0,15}(\.\d{0,6})?$/.test(digits) ? Number(digits) : text;
}

/** True if saving this text would give the config a different number, with only a warning. */
export function wouldBeMisread(text: string, isWhole: boolean): boolean {
  const saved = readNumber(text);
  // In a whole-number field the fraction is cut off, and "1.000" may have meant a thousand.
  if (typeof saved === "number") return isWhole && /[.,]/.test(text);
  // A number with too many digits is saved as quoted text, so the key would take its default.
  return /^[-+]?\d+(\.\d+)?$/.test(text);
}
