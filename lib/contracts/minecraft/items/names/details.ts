import type { Locale } from "@/lib/platform/i18n/locales";
import { bareId, isVanillaItem } from "../id-rules";
import { readableId } from "./readable";

const SONGS = new Map([
  ["5", "Samuel Åberg - 5"],
  ["bounce", "fingerspit - Bounce"],
  ["creator", "Lena Raine - Creator"],
  ["creator_music_box", "Lena Raine - Creator (Music Box)"],
  ["lava_chicken", "Hyper Potions - Lava Chicken"],
  ["otherside", "Lena Raine - otherside"],
  ["pigstep", "Lena Raine - Pigstep"],
  ["precipice", "Aaron Cherof - Precipice"],
  ["relic", "Aaron Cherof - Relic"],
  ["tears", "Amos Roddy - Tears"],
]);

/** The composer and title of a disc's song. */
export function discName(id: string): string | undefined {
  const song = isVanillaItem(id) ? /^music_disc_(.+)/.exec(bareId(id))?.[1] : undefined;
  return song && (SONGS.get(song) ?? `C418 - ${song}`);
}

export const itemDetail = (id: string, locale: Locale): string | undefined =>
  discName(id) ?? (id.endsWith("_template") ? readableId(id, locale) : undefined);
