import { createFormatter, createTranslator } from "use-intl/core";
import type { Locale } from "./locales";
import { MESSAGES } from "./messages";

const create = (locale: Locale) => ({
  t: createTranslator({ locale, messages: MESSAGES[locale], timeZone: "UTC" }),
  format: createFormatter({ locale, timeZone: "UTC" }),
});

const kept: Partial<Record<Locale, ReturnType<typeof create>>> = {};

/** Made once, and so is each message compiled: next-intl's own start afresh at every request. */
export const languageOf = (locale: Locale) => (kept[locale] ??= create(locale));

export const translatorFor = (locale: Locale) => languageOf(locale).t;
