import { addEntry } from "@/lib/content/config/edit/edit-entries";
import { setAt, type Change } from "@/lib/content/config/edit/places";
import type { ConfigTexts } from "@/lib/content/config/load-config";

// An event that only the demo has. Unlike Halloween, it makes sense on any day of the year.

export const STAR_NIGHT = "star_night";
const BOOSTER = "booster_star_night";

const CARDS = [
  ["rabbit", "COMMON", "Lapin de lune", "Moon Rabbit"],
  ["frog", "COMMON", "Grenouille à vœux", "Wishing Frog"],
  ["cat", "COMMON", "Chat astronome", "Stargazing Cat"],
  ["wolf", "RARE", "Loup des aurores", "Aurora Wolf"],
  ["glow_squid", "RARE", "Poulpe nébuleuse", "Nebula Squid"],
  ["fox", "RARE", "Renard polaire", "Polestar Fox"],
  ["happy_ghast", "EPIC", "Ghast comète", "Comet Ghast"],
  ["allay", "LEGENDARY", "Étoile filante", "Shooting Star"],
] as const;

const english = (file: string, id: string, texts: Record<string, string>): Change => [
  ["translations", "EN", file, id],
  texts,
];

export function withStarNight(shipped: ConfigTexts): ConfigTexts {
  let files = addEntry(shipped, "groups", STAR_NIGHT, {
    name: "<#9db8ff>Nuit des étoiles",
    description: "<gray>Levez les yeux : elles ne font que passer.",
    backdrop: "night",
    event: true,
    mobs: ["ZOMBIE", "SKELETON", "PHANTOM"],
    milestones: {},
    completion: { broadcast: true, commands: ["tcg givedust %player% 300"] },
  });
  for (const [portrait, rarity, name] of CARDS)
    files = addEntry(files, "cards", `star_${portrait}`, {
      group: STAR_NIGHT,
      name,
      rarity,
      portrait,
    });
  files = addEntry(files, "boosters", BOOSTER, {
    name: "<#9db8ff>Booster Étoilé",
    cards: 3,
    collections: [STAR_NIGHT],
    price: 150,
    drop_chance: 40,
  });
  return setAt(files, [
    english("groups", STAR_NIGHT, {
      name: "<#9db8ff>Night of the Stars",
      description: "<gray>Look up: they are only passing through.",
    }),
    english("boosters", BOOSTER, { name: "<#9db8ff>Starry Booster" }),
    ...CARDS.map(([portrait, , , name]) => english("cards", `star_${portrait}`, { name })),
  ]);
}
