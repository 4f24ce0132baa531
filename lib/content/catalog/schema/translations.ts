import { z } from "zod";
import type { Locale } from "@/lib/platform/i18n/locales";
import type { GameFile } from "../finding";
import * as entry from "./entries";
import { messagesSchema } from "./messages";
import { settingsSchema } from "./settings";

/** The languages as a config writes them, both in `web.language` and in translations.yml. */
export const LANGUAGES = ["EN", "FR"] as const satisfies Uppercase<Locale>[];
export type Language = (typeof LANGUAGES)[number];

export const languageNamed = (name: unknown) => LANGUAGES.find((language) => language === name);

/** Some of a config's texts, under the same keys as in its files. */
export interface Texts {
  [key: string]: string | string[] | Texts | undefined;
}

export type Translation = Partial<Record<GameFile, Texts>>;
export type Translations = Partial<Record<Language, Translation>>;

/**
 * The part of a schema that players read, with every key optional and no default. A text that is
 * added to the config therefore needs nothing more to be translated.
 */
function textsOf(schema: z.core.$ZodType): z.ZodType | undefined {
  if (
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodOptional
  )
    return textsOf(schema.unwrap());
  if (schema instanceof z.ZodString) {
    const { editor, isTranslated } = schema.meta() ?? {};
    return editor === "text" || isTranslated ? schema : undefined;
  }
  if (schema instanceof z.ZodArray && schema.element instanceof z.ZodString)
    return textsOf(schema.element) && schema;
  if (schema instanceof z.ZodRecord || schema instanceof z.ZodArray) {
    // A list of sections is translated by position, so that any of them can be left out.
    // Any key is accepted here. `checkTranslations` warns of those that the config lacks.
    const member = textsOf(schema instanceof z.ZodArray ? schema.element : schema.valueType);
    return member && z.record(z.string(), member);
  }
  if (!(schema instanceof z.ZodObject)) return undefined;
  const fields = Object.entries<z.ZodType>(schema.shape).flatMap(([key, field]) => {
    const texts = textsOf(field);
    return texts ? [[key, texts.optional()] as const] : [];
  });
  return fields.length > 0 ? z.object(Object.fromEntries(fields)) : undefined;
}

const byId = (schema: z.ZodType) => z.record(z.string(), schema);

const translation = textsOf(
  z.object({
    config: settingsSchema,
    groups: byId(entry.groupSchema),
    cards: byId(entry.cardSchema),
    boosters: byId(entry.boosterSchema),
    objectives: byId(entry.objectiveSchema),
    messages: messagesSchema,
  } satisfies Record<GameFile, z.ZodType>),
) as z.ZodType<Translation>;

export const translationsSchema = z.object({
  EN: translation.optional(),
  FR: translation.optional(),
} satisfies Record<Language, z.ZodType>);
