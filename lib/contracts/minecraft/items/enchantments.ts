import type { Locale } from "@/lib/platform/i18n/locales";
import { bareId } from "./known-ids";
import { namer, romanNumeral } from "./readable";

const KNOWN: Record<string, [maxLevel: number, french: string]> = {
  aqua_affinity: [1, "Affinité aquatique"],
  bane_of_arthropods: [5, "Fléau des arthropodes"],
  binding_curse: [1, "Malédiction du lien éternel"],
  blast_protection: [4, "Protection contre les explosions"],
  breach: [4, "Brèche"],
  channeling: [1, "Canalisation"],
  density: [5, "Densité"],
  depth_strider: [3, "Agilité aquatique"],
  efficiency: [5, "Efficacité"],
  feather_falling: [4, "Chute amortie"],
  fire_aspect: [2, "Aura de feu"],
  fire_protection: [4, "Protection contre le feu"],
  flame: [1, "Flamme"],
  fortune: [3, "Fortune"],
  frost_walker: [2, "Semelles givrantes"],
  impaling: [5, "Empalement"],
  infinity: [1, "Infinité"],
  knockback: [2, "Recul"],
  looting: [3, "Butin"],
  loyalty: [3, "Loyauté"],
  luck_of_the_sea: [3, "Chance de la mer"],
  lunge: [3, "Élan"],
  lure: [3, "Appât"],
  mending: [1, "Raccommodage"],
  multishot: [1, "Tir multiple"],
  piercing: [4, "Perforation"],
  power: [5, "Puissance"],
  projectile_protection: [4, "Protection contre les projectiles"],
  protection: [4, "Protection"],
  punch: [2, "Frappe"],
  quick_charge: [3, "Charge rapide"],
  respiration: [3, "Apnée"],
  riptide: [3, "Impulsion"],
  sharpness: [5, "Tranchant"],
  silk_touch: [1, "Toucher de soie"],
  smite: [5, "Châtiment"],
  soul_speed: [3, "Agilité des âmes"],
  sweeping_edge: [3, "Affilage"],
  swift_sneak: [3, "Furtivité rapide"],
  thorns: [3, "Épines"],
  unbreaking: [3, "Solidité"],
  vanishing_curse: [1, "Malédiction de disparition"],
  wind_burst: [3, "Rafale de vent"],
};

export interface EnchantmentFacts {
  id: string;
  maxLevel: number;
  isCurse: boolean;
}

export const ENCHANTMENTS: readonly EnchantmentFacts[] = Object.entries(KNOWN).map(
  ([id, [maxLevel]]) => ({ id, maxLevel, isCurse: id.endsWith("_curse") }),
);

export const enchantmentFacts = (id: string): EnchantmentFacts | undefined =>
  ENCHANTMENTS.find((one) => one.id === bareId(id));

const nameOf = namer({
  en: { binding_curse: "Curse of Binding", vanishing_curse: "Curse of Vanishing" },
  fr: Object.fromEntries(Object.entries(KNOWN).map(([id, [, french]]) => [id, french])),
});

/** As in the game, the level is left out for an enchantment that has only one. */
export function enchantmentName(id: string, locale: Locale, level?: number): string {
  const isOnlyLevel = level === 1 && enchantmentFacts(id)?.maxLevel === 1;
  const name = nameOf(id, locale);
  return level === undefined || isOnlyLevel ? name : `${name} ${romanNumeral(level)}`;
}
