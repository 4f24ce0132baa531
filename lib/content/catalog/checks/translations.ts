import type { Catalog } from "../catalog";
import { at, GAME_FILES, warning, type Finding, type Place, type Remark } from "../finding";
import { LANGUAGES } from "../schema/translations";
import { byFile, hasText, isText, keysOf, memberOf } from "../texts";

function faultOf([file, ...path]: Place, translated: unknown, parent: unknown): Remark | undefined {
  const key = String(path.at(-1));
  const written = memberOf(parent, key);
  const values = { id: key, file: `${file}.yml`, path: path.join(".") };
  if (isText(translated))
    return hasText(translated) && !hasText(written)
      ? warning("unused_translation.empty", values)
      : undefined;
  if (written !== undefined) return undefined;
  const isEntry = parent instanceof Map || path.at(-2) === "titles";
  return isEntry
    ? warning("unused_translation.entry", values, { word: key, among: keysOf(parent) })
    : warning("unused_translation.key", values);
}

function* unusedUnder(
  language: string,
  place: Place,
  texts: unknown,
  written: unknown,
): Generator<Finding> {
  for (const key of keysOf(texts)) {
    const [inner, translated]: [Place, unknown] = [[...place, key], memberOf(texts, key)];
    const fault = faultOf(inner, translated, written);
    // An error in any item of a list drops the whole list.
    const needed = Array.isArray(written) ? place : inner;
    if (fault) yield at(["translations", language, ...inner], fault, [needed]);
    else if (!isText(translated))
      yield* unusedUnder(language, inner, translated, memberOf(written, key));
  }
}

/** Finds the translations that nobody will read, because the config lacks what they translate. */
export function* checkTranslations(draft: Catalog): Generator<Finding> {
  const files = byFile(draft);
  for (const language of LANGUAGES)
    for (const file of GAME_FILES)
      yield* unusedUnder(language, [file], draft.translations[language]?.[file], files[file]);
}
