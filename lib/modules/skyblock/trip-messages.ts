import type { Locale } from "@/module-kit/shared";
import { translatorFor } from "@/module-kit/site";
import en from "./messages/en.json";

const KEYS = Object.keys(en.skyblock.trips) as (keyof typeof en.skyblock.trips)[];

/** What the bridge says when a trip fails, or when it moves a player who has not asked for it. */
export function tripMessages(locale: Locale): Record<string, string> {
  const t = translatorFor(locale);
  return Object.fromEntries(
    KEYS.map((key) => [`trips.${key}`, `%prefix% <red>${t(`skyblock.trips.${key}`)}`]),
  );
}
