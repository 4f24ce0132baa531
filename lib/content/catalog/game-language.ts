import { isDeepStrictEqual } from "node:util";
import type { Locale } from "@/lib/platform/i18n/locales";
import { perCatalog, type Catalog } from "./catalog";
import { messagesSchemaFor, type GameMessages } from "./schema/messages";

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

const translatedTo = (locale: Locale) =>
  perCatalog((catalog): Catalog => {
    const [from, to] = [serverLocale(catalog), locale].map((one) =>
      messagesSchemaFor(LANGUAGE_OF[one]).parse({}),
    );
    return { ...catalog, messages: swapDefaults(catalog.messages, from, to) as GameMessages };
  });

const TRANSLATED = { en: translatedTo("en"), fr: translatedTo("fr") };

/** The catalog with its messages in another language. Those that the admin rewrote stay as written. */
export const catalogIn = (catalog: Catalog, locale: Locale): Catalog =>
  locale === serverLocale(catalog) ? catalog : TRANSLATED[locale](catalog);
