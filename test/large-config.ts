import { readFileSync } from "node:fs";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import { VANILLA_ITEMS } from "@/lib/contracts/minecraft/ids/vanilla";
import { VANILLA_MOBS } from "@/lib/contracts/minecraft/mobs";

const CARDS_PER_GROUP = 50;
const RARITY_CYCLE = "COMMON COMMON RARE COMMON EPIC COMMON RARE COMMON RARE LEGENDARY".split(" ");

const nth = (list: readonly string[], index: number) => list[index % list.length] ?? "";
const times = (count: number, write: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => write(index)).join("");

const card = (index: number) => `
  card_${index + 1}:
    group: set_${Math.floor(index / CARDS_PER_GROUP) + 1}
    number: ${(index % CARDS_PER_GROUP) + 1}
    name: "<gold>Carte n° ${index + 1}"
    rarity: ${nth(RARITY_CYCLE, index)}
    entity: ${nth(VANILLA_MOBS, index).toUpperCase()}
    material: ${nth(VANILLA_ITEMS, index).toUpperCase()}
    itemsadder: "tcg:card_${index + 1}"
    description:
      - "<gray>Une carte parmi tant d'autres,"
      - "<gray>mais c'est la ${index + 1}e."
`;

const group = (index: number) => `
  set_${index + 1}:
    name: "<green>Série ${index + 1}"
    icon: GRASS_BLOCK
    package_drop_chance: 20
    mobs: ["#undead", PIG]
    completion:
      message: "<green>Bravo %player% !"
      commands: ["tcg givebooster %player% booster_1 2", "give %player% emerald 16"]
`;

const booster = (index: number) => `
  booster_${index + 1}:
    name: "Booster ${index + 1}"
    cards: ${index + 1}
    guaranteed_rarity: RARE
    price: ${200 * (index + 1)}
`;

const objective = (index: number) => `
  hunt_${index + 1}:
    type: KILL
    amount: 20
    collection: set_${index + 1}
    reward:
      commands: ["tcg givepack %player% %pack% 1"]
`;

/** A valid config with collections `set_1`… of 50 cards `card_1`…, and the shipped settings. */
export function largeConfig(cards = 2000) {
  const groups = Math.ceil(cards / CARDS_PER_GROUP);
  return {
    config: readFileSync("config/config.yml", "utf8").replace(/^titles:[^]*/m, ""),
    groups: `groups:${times(groups, group)}`,
    cards: `cards:${times(cards, card)}`,
    boosters: `boosters:${times(9, booster)}`,
    objectives: `objectives:${times(groups, objective)}`,
  } satisfies ConfigTexts;
}
