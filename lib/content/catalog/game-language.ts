import { isDeepStrictEqual } from "node:util";
import type { Locale } from "@/lib/platform/i18n/locales";
import { perCatalog, type Catalog } from "./catalog";
import { messagesSchemaFor, type GameMessages } from "./schema/messages";
import { translateCatalog } from "./translate-catalog";

const LANGUAGE_OF = { en: "EN", fr: "FR" } as const;

/** The language of `web.language`: that of the game for a player who has chosen none. */
export const serverLocale = ({ settings }: Catalog): Locale =>
  settings.web.language === "FR" ? "fr" : "en";

const isSection = (node: unknown): node is Record<string, unknown> =>
  typeof node === "object" && node !== null && !Array.isArray(node);

/** Replaces each text that is still the default of one language with the default of the other. */
function swapDefaults(written: unknown, from: unknown, to: unknown): unknown {
  if (!isSection(written) || !isSection(from) || !isSection(to))
    return isDeepStrictEqual(written, from) ? to : written;
  return Object.fromEntries(
    Object.entries(written).map(([key, text]) => [key, swapDefaults(text, from[key], to[key])]),
  );
}

function messagesIn(catalog: Catalog, locale: Locale): GameMessages {
  const [from, to] = [serverLocale(catalog), locale].map((one) =>
    messagesSchemaFor(LANGUAGE_OF[one]).parse({}),
  );
  return swapDefaults(catalog.messages, from, to) as GameMessages;
}

const translatedTo = (locale: Locale) =>
  perCatalog((catalog): Catalog => {
    const translation = catalog.translations[LANGUAGE_OF[locale]];
    if (!translation && locale === serverLocale(catalog)) return catalog;
    const reworded = { ...catalog, messages: messagesIn(catalog, locale), untranslated: catalog };
    return translation ? translateCatalog(reworded, translation) : reworded;
  });

const TRANSLATED = { en: translatedTo("en"), fr: translatedTo("fr") };

/**
 * The catalog for a reader of one language. A text with no translation stays as written, unless it
 * is a default message. The result is for display: commands work from the untranslated catalog.
 */
export const catalogIn = (catalog: Catalog, locale: Locale): Catalog =>
  TRANSLATED[locale](catalog.untranslated ?? catalog);

/** The catalog for what every player sees alike, such as an item, a broadcast or a title in chat. */
export const serverCatalog = (catalog: Catalog): Catalog =>
  catalogIn(catalog, serverLocale(catalog));
