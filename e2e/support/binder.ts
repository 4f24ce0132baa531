import { expect } from "@playwright/test";

const ZOO_SIZE = 110;

const RARITIES = ["COMMON", "RARE", "EPIC", "LEGENDARY"];

const digits = (number) => String(number).padStart(3, "0");
export const beast = (number) => `zoo_beast${digits(number)}`;

export const HOSTILE_TEXT = '<img src=x onerror="window.hacked=1">';

const beasts = Array.from({ length: ZOO_SIZE }, (_, index) => [
  beast(index + 1),
  {
    group: "zoo",
    number: index + 1,
    name: `Bête ${digits(index + 1)}`,
    description: [`Légende ${digits(index + 1)}`],
    rarity: RARITIES[index % RARITIES.length],
  },
]);

/**
 * Two collections: the zoo, which fills three grid pages and has a secret card, and a small one
 * with accents and hostile markup.
 */
export const zooConfig = (settings = {}) => ({
  config: { milestones: {}, ...settings },
  groups: { zoo: { name: "Zoo" }, forêt: { name: "<green>Forêt" } },
  cards: {
    ...Object.fromEntries(beasts),
    zoo_yeti: { group: "zoo", number: 111, name: "Abominable", rarity: "EPIC", secret: true },
    écureuil: { group: "forêt", number: 1, name: "Écureuil" },
    trap: {
      group: "forêt",
      number: 2,
      name: `<red>${HOSTILE_TEXT}`,
      description: [
        "</script><script>window.hacked=1</script>",
        "<click:open_url:'javascript:window.hacked=1'>Click me</click>",
        "<color:red;background:url(/hacked)>Paint me",
      ],
    },
  },
});

/** The zoo without its hostile card, whose markup makes a site print warnings as it starts. */
export function tameZooConfig() {
  const config = zooConfig();
  delete config.cards.trap;
  return config;
}

export const zooOf = (player, query = "") => `/players/${player.name}/binder/zoo${query}`;

export const pockets = (page) => page.locator(".sheet .pocket");

/** Asserts the numbers of the cards in view, in any layout. */
export const expectCards = (page, numbers) =>
  expect(page.locator(".sheet").getByText(/^No\. \d+$/)).toHaveText(
    numbers.map((number) => `No. ${number}`),
  );

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);
