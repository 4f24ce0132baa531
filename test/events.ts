/** Every name and id of the event below has this word in it, and nothing else does. */
export const PLANTED = /zyzzy/i;

const reward = (command) => ({ commands: [`tcg ${command}`] });

/**
 * A config with one event, which everything that can refer to a collection refers to. With
 * `active` left out, it runs from 15 October to 5 November 2026.
 */
export function eventConfig(active = { from: "2026-10-15", until: "2026-11-05" }) {
  return {
    config: {
      web: { language: "EN" },
      holo: { chance: 0 },
      milestones: {},
      titles: { zyzzy_fan: { name: "Zyzzy Fan", collection: "zyzzy" } },
    },
    groups: {
      farm: { name: "Farm", completion: reward("givecard %player% zyzzy_lantern") },
      zyzzy: {
        name: "Zyzzy Fair",
        description: "Zyzzy lights",
        event: true,
        active,
        mobs: ["WITCH"],
        environments: ["NORMAL"],
      },
    },
    cards: {
      pig: { group: "farm", name: "Pig" },
      cow: { group: "farm", name: "Cow" },
      zyzzy_lantern: { group: "zyzzy", name: "Zyzzy Lantern", description: "Zyzzy glow" },
    },
    boosters: {
      zyzzy_box: {
        name: "Zyzzy Box",
        cards: 1,
        collections: ["zyzzy"],
        price: 100,
        drop_chance: 1,
        show_sale_start: true,
      },
      crate: { name: "Crate", cards: 9, extra_cards: ["zyzzy_lantern"], price: 500 },
    },
    objectives: {
      daily_count: 0,
      weekly_count: 0,
      zyzzy_hunt: {
        name: "Zyzzy Hunt",
        type: "KILL",
        period: "WEEKLY",
        amount: 1000,
        collection: "zyzzy",
        reward: reward("givedust %player% 1"),
      },
    },
    translations: { FR: { groups: { zyzzy: { name: "Foire Zyzzy" } } } },
  };
}

export const asTexts = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, data]) => [name, JSON.stringify(data)]));
