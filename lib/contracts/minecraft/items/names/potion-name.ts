import type { Locale } from "@/lib/platform/i18n/locales";
import { effectName } from "../effects";
import { bareId } from "../known-ids";
import { basePotion } from "../potions";
import { entryOf, readableId, uncapitalized } from "../readable";
import { filled } from "./french-grammar";
import { itemName } from "./item-name";

const BOTTLES: Record<string, Record<Locale, string>> = {
  potion: { en: "", fr: "" },
  splash_potion: { en: "Splash ", fr: " jetable" },
  lingering_potion: { en: "Lingering ", fr: " persistante" },
};

/** The brews that have no effect are named by an adjective. */
const FRENCH_BASES = { awkward: "étrange", mundane: "banale", thick: "épaisse" };

const ENGLISH_BREWS = {
  infested: "Infestation",
  turtle_master: "the Turtle Master",
  wind_charged: "Wind Charging",
};

/** The other brews are named after their effect. */
const FRENCH_BREWS = {
  harming: "dégâts",
  healing: "soin",
  leaping: "saut",
  swiftness: "rapidité",
  turtle_master: "Maître Tortue",
};

function inEnglish(brew: string, kind: string | undefined): string {
  const name = entryOf(ENGLISH_BREWS, brew) ?? readableId(brew, "en");
  const isArrow = kind === undefined;
  if (brew === "water") return isArrow ? "Arrow of Splashing" : `${kind}Water Bottle`;
  if (entryOf(FRENCH_BASES, brew)) return isArrow ? "Tipped Arrow" : `${name} ${kind}Potion`;
  return isArrow ? `Arrow of ${name}` : `${kind}Potion of ${name}`;
}

function inFrench(brew: string, kind: string | undefined): string {
  const isArrow = kind === undefined;
  if (brew === "water") return isArrow ? "Flèche à eau" : `Fiole d’eau${kind}`;
  const base = entryOf(FRENCH_BASES, brew);
  if (base) return isArrow ? `Flèche à eau ${base}` : `Potion ${base}${kind}`;
  const name = entryOf(FRENCH_BREWS, brew) ?? uncapitalized(effectName(brew, "fr"));
  const of = filled(brew === "turtle_master" ? "du %" : "de %", name);
  return isArrow ? `Flèche ${of}` : `Potion ${of}${kind}`;
}

/** The name of a potion or a tipped arrow that holds this brew. Other items keep their own name. */
export function potionName(item: string, potion: string | undefined, locale: Locale): string {
  const kind = entryOf(BOTTLES, bareId(item))?.[locale];
  if (!potion || (kind === undefined && bareId(item) !== "tipped_arrow"))
    return itemName(item, locale);
  return (locale === "fr" ? inFrench : inEnglish)(basePotion(potion), kind);
}
