import type { Locale } from "@/module-kit/shared";
import { translatorFor } from "@/module-kit/site";
import en from "../messages/en.json";
import { tripMessages } from "../trip-messages";

const REASONS = Object.keys(en.skyblock.sentBack) as (keyof typeof en.skyblock.sentBack)[];

/** What the bridge and the data pack say without asking the site. */
export function bridgeMessages(locale: Locale): Record<string, string> {
  const t = translatorFor(locale);
  // These go in the action bar, which has no room for a prefix.
  const sentBack = REASONS.map(
    (why) => [`sentBack.${why}`, t(`skyblock.sentBack.${why}`)] as const,
  );
  return { ...Object.fromEntries(sentBack), ...tripMessages(locale) };
}
