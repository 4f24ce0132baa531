import type { Locale } from "@/lib/platform/i18n/locales";
import { bareId, isVanillaItem } from "../known-ids";
import { entryOf } from "../readable";

/** The songs that are not by C418, whose own are titled as their ids. */
const SONGS: Record<string, [composer: string, title: string]> = {
  5: ["Samuel Åberg", "5"],
  bounce: ["fingerspit", "Bounce"],
  creator: ["Lena Raine", "Creator"],
  creator_music_box: ["Lena Raine", "Creator, Music Box"],
  lava_chicken: ["Hyper Potions", "Lava Chicken"],
  otherside: ["Lena Raine", "otherside"],
  pigstep: ["Lena Raine", "Pigstep"],
  precipice: ["Aaron Cherof", "Precipice"],
  relic: ["Aaron Cherof", "Relic"],
  tears: ["Amos Roddy", "Tears"],
};

export function songOf(id: string) {
  const song = isVanillaItem(id) && /^music_disc_(.+)/.exec(bareId(id))?.[1];
  if (!song) return undefined;
  const [composer, title] = entryOf(SONGS, song) ?? ["C418", song];
  return { composer, title };
}

/** The composer and title of a disc's song. */
export function discName(id: string): string | undefined {
  const song = songOf(id);
  return song && `${song.composer} - ${song.title}`;
}

const TEMPLATE = { en: "Smithing Template", fr: "Modèle de forge" };

/** The grey line that the game writes under the names of some items. */
export const itemDetail = (id: string, locale: Locale): string | undefined =>
  isVanillaItem(id) && id.endsWith("_smithing_template") ? TEMPLATE[locale] : discName(id);
