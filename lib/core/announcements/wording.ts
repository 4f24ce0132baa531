import type { Locale } from "@/lib/platform/i18n/locales";

// The browser uses this file too, so that a preview follows the same rules as what is sent.

export const MAX_TEXT_LENGTH = 300;
export const MAX_LINK_LENGTH = 200;

export const CHANNELS = ["banner", "inbox", "game", "discord"] as const;
export type Channel = (typeof CHANNELS)[number];

/** What an admin wrote, in one language or in both. It is plain text, and never markup. */
export type Texts = Partial<Record<Locale, string>>;

/** Each distinct version of the text, starting with the reader's. */
export const versionsFor = (texts: Texts, locale: Locale): string[] => [
  ...new Set([texts[locale], ...Object.values(texts)].flatMap((text) => text || [])),
];

export const textIn = (texts: Texts, locale: Locale): string => versionsFor(texts, locale)[0] ?? "";

/** A banner and a line of chat have no paragraphs. */
export const inOneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

const SOME_SITE = "https://site.invalid";

/** A path on this site or a web address, in its usual form. Undefined for anything else. */
export function readLink(typed: string): string | undefined {
  const isPath = typed.startsWith("/");
  if (!/^(\/|https?:\/\/)\S*$/i.test(typed) || !URL.canParse(typed, SOME_SITE)) return undefined;
  const { href, origin, hostname, username, password } = new URL(typed, SOME_SITE);
  const link = isPath ? href.slice(origin.length) : href;
  // A browser reads a path that starts with two slashes as the address of another site.
  const isSound = isPath ? origin === SOME_SITE && !link.startsWith("//") : hostname.includes(".");
  return isSound && !username && !password && link.length <= MAX_LINK_LENGTH ? link : undefined;
}

export const absoluteLink = (siteUrl: string, link: string): string =>
  link.startsWith("/") ? siteUrl + link : link;
