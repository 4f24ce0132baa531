import type { Locale } from "@/lib/platform/i18n/locales";
import { bareId, isVanillaItem } from "../known-ids";
import { entryOf, readableId } from "../readable";
import { songOf } from "./details";
import { englishName } from "./english";
import { frenchName } from "./french";

const TAGS: Record<string, Record<Locale, string>> = {
  beds: { en: "Any Bed", fr: "Lit au choix" },
  boats: { en: "Any Boat", fr: "Bateau au choix" },
  fishes: { en: "Any Fish", fr: "Poisson au choix" },
  logs: { en: "Any Log", fr: "Bûche au choix" },
  planks: { en: "Any Planks", fr: "Planches au choix" },
  saplings: { en: "Any Sapling", fr: "Pousse au choix" },
  wool: { en: "Any Wool", fr: "Laine au choix" },
};

const DISC = { en: "Music Disc", fr: "Disque" };

function vanillaName(id: string, locale: Locale): string | undefined {
  // The game gives every disc the same name, which would not tell them apart in a list.
  const song = songOf(id);
  if (song) return `${DISC[locale]} (${song.title})`;
  return locale === "fr" ? frenchName(id) : englishName(id);
}

const known = new Map<string, string | undefined>();

/** What players call an item, or a `#tag` of items. Any other id is made readable. */
export function itemName(id: string, locale: Locale): string {
  if (id.startsWith("#"))
    return entryOf(TAGS, bareId(id.slice(1)))?.[locale] ?? readableId(id, locale);
  if (!isVanillaItem(id)) return readableId(id, locale);
  // A search goes through every name, so each is composed only once.
  const key = `${locale} ${bareId(id)}`;
  if (!known.has(key)) known.set(key, vanillaName(bareId(id), locale));
  return known.get(key) ?? readableId(id, locale);
}
