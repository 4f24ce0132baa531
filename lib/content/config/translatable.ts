import type { Catalog } from "@/lib/content/catalog/catalog";
import { GAME_FILES, type Place } from "@/lib/content/catalog/finding";
import type { Language } from "@/lib/content/catalog/schema/translations";
import { byFile, hasText, keysOf, memberOf } from "@/lib/content/catalog/texts";
import { memberShapeOf, shapeOfFile, type FieldShape } from "./field-shapes";

/** A text of the config that a player reads. */
export interface Translatable {
  place: Place;
  /** The place without entry ids, which is used to look up the text's label. */
  names: readonly string[];
  shape: FieldShape;
  written: string | string[];
}

function* textsUnder(
  { place, names, shape }: Omit<Translatable, "written">,
  value: unknown,
): Generator<Translatable> {
  if (shape.type !== "object") {
    if (hasText(value)) yield { place, names, shape, written: value as Translatable["written"] };
    return;
  }
  const member = memberShapeOf(shape);
  for (const key of keysOf(member ? value : shape.properties)) {
    const inner = member
      ? { names, shape: member }
      : { names: [...names, key], shape: shape.properties?.[key] ?? {} };
    yield* textsUnder({ ...inner, place: [...place, key] }, memberOf(value, key));
  }
}

/** Every text that can be translated, including the messages that have their default. */
export function translatableTexts(catalog: Catalog): Translatable[] {
  const shapes = shapeOfFile("translations").properties?.EN?.properties;
  const values = byFile(catalog);
  return GAME_FILES.flatMap((file) => [
    ...textsUnder({ place: [file], names: [file], shape: shapes?.[file] ?? {} }, values[file]),
  ]);
}

export const isTranslated = ({ translations }: Catalog, language: Language, place: Place) =>
  hasText(place.map(String).reduce<unknown>(memberOf, translations[language]));
