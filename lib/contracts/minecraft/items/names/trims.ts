import type { Locale } from "@/lib/platform/i18n/locales";
import { bareId } from "../known-ids";
import { entryOf, readableId } from "../readable";
import { TRIM_MOTIFS } from "./french-motifs";

const FRENCH_MATERIALS = {
  amethyst: "améthyste",
  copper: "cuivre",
  diamond: "diamant",
  emerald: "émeraude",
  gold: "or",
  iron: "fer",
  lapis: "lapis-lazuli",
  resin: "résine",
};

export function trimPatternName(id: string, locale: Locale): string {
  if (locale === "en") return `${readableId(id, locale)} Armor Trim`;
  return `Ornement ${entryOf(TRIM_MOTIFS, bareId(id)) ?? readableId(id, locale)}`;
}

export function trimMaterialName(id: string, locale: Locale): string {
  if (locale === "en") return `${readableId(id, locale)} Material`;
  return `En ${entryOf(FRENCH_MATERIALS, bareId(id)) ?? readableId(id, locale).toLowerCase()}`;
}
