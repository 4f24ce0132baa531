import { ID_PATTERN } from "@/lib/content/catalog/schema/fields";
import { foldText } from "@/lib/platform/base/text";
import type { ConfigTexts } from "../load-config";
import type { EntryKind } from "../renames";
import { entriesOf, isCountKey } from "./entry-list";

const MAX_STEM = 56;

/** A file's root key and settings, such as `cards` or `daily_count`, also count as taken. */
const isTaken = (files: ConfigTexts, kind: EntryKind, id: string) =>
  id === kind || isCountKey(id) || entriesOf(files, kind).ids.includes(id);

export const idFrom = (text: string): string =>
  foldText(text)
    .replace(/[^\p{L}\p{N}]+/gu, "_")
    .slice(0, MAX_STEM)
    .replace(/^_|_$/g, "");

/** Makes an unused id from any text. */
export function freeId(files: ConfigTexts, kind: EntryKind, text: string): string {
  const stem = idFrom(text);
  let id = stem;
  for (let copy = 2; isTaken(files, kind, id); copy++) id = `${stem}_${copy}`;
  return id;
}

export function idFault(files: ConfigTexts, kind: EntryKind, id: string) {
  if (!ID_PATTERN.test(id)) return "idInvalid";
  return isTaken(files, kind, id) ? "idTaken" : undefined;
}
