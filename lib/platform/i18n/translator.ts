import {
  createFormatter,
  createTranslator,
  type MessageKeys,
  type NestedKeyOf,
} from "use-intl/core";
import type { Locale } from "./locales";
import { messagesFor, type Messages } from "./messages";

export type MessageKey = MessageKeys<Messages, NestedKeyOf<Messages>>;

const create = (locale: Locale, messages: Messages) => ({
  t: createTranslator({ locale, messages, timeZone: "UTC" }),
  format: createFormatter({ locale, timeZone: "UTC" }),
});

const kept = new WeakMap<Messages, ReturnType<typeof create>>();

/**
 * A translator compiles each message the first time it is used. next-intl makes a new translator
 * for every request, so this one is kept to compile each message only once.
 */
export function languageOf(locale: Locale) {
  const messages = messagesFor(locale);
  const language = kept.get(messages) ?? create(locale, messages);
  kept.set(messages, language);
  return language;
}

export const translatorFor = (locale: Locale) => languageOf(locale).t;
