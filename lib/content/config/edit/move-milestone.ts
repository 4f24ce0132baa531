import type { Place } from "@/lib/content/catalog/finding";
import { LANGUAGES } from "@/lib/content/catalog/schema/translations";
import { Refusal } from "@/lib/platform/base/refusal";
import type { ConfigTexts } from "../load-config";
import { readDocument } from "../yaml/read-yaml";
import { emptySection, offsetOf } from "../yaml/tree";
import { isSame } from "./data";
import { entriesOf } from "./entry-list";
import { entryAt, readAt } from "./places";
import { pruneTranslations, translationOf } from "./translations";

function rekey(files: ConfigTexts, place: Place, from: string, to: string): ConfigTexts {
  const [file, ...steps] = place;
  const entry = entryAt(place);
  const path = entry ? entriesOf(files, entry.kind).pathOf(entry.id, ...entry.path) : steps;
  const text = files[file] ?? "";
  const node = readDocument(text).root ?? emptySection();
  const at = offsetOf({ keyOffset: 0, node }, [...path, from], true);
  const moved = {
    ...files,
    [file]: text.slice(0, at) + text.slice(at).replace(/^(["']?)\d+/, `$1${to}`),
  };
  if (isSame(readAt(moved, [...place, to]), readAt(files, [...place, from]))) return moved;
  throw new Refusal("invalid_input", `The milestone ${from} is not written as a key of its own.`);
}

/**
 * Changes one milestone's percentage. Its reward, its comments and its translations stay as
 * written.
 */
export function moveMilestone(files: ConfigTexts, place: Place, from: string, to: string) {
  // A translation that was left at the new percentage belongs to a milestone that is gone.
  const pruned = pruneTranslations(files, place);
  return LANGUAGES.map((language) => translationOf(place, language))
    .filter((translated) => readAt(pruned, [...translated, from]) !== undefined)
    .reduce(
      (moved, translated) => rekey(moved, translated, from, to),
      rekey(pruned, place, from, to),
    );
}
