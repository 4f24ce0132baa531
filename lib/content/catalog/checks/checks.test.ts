import { describe, expect, test } from "vitest";
import { loadConfig } from "@/lib/content/config/load-config";
import { farmCards, problemsWith, SMALL_TEXTS, summarize, TINY_TEXTS } from "@/test/configs";

const ALL_RARITIES = farmCards({ pig: "COMMON", fox: "RARE", panda: "EPIC", dragon: "LEGENDARY" });

test.each([
  ["tiny", TINY_TEXTS],
  ["small", SMALL_TEXTS],
])("the %s config has no problem", (_, texts) => {
  expect(loadConfig(texts).problems).toEqual([]);
});

test.each([
  [
    "config.yml:1 error chances_sum",
    { config: "rarities:\n  COMMON: { chance: 69.99 }" },
    "= 99.99",
  ],
  ["boosters.yml:2 error chances_sum", { boosters: "box:\n  rarities: { COMMON: 50 }" }, "= 50"],
  ["objectives.yml:1 warning no_reward", { objectives: "hunt: { type: KILL }" }, '"hunt"'],
  ["config.yml:2 warning no_reward", { config: "milestones:\n  30: {}" }, "30 %"],
  ["groups.yml:2 warning empty_collection", { groups: "farm: {}\nsea: {}" }, '"sea"'],
  [
    "groups.yml:2 warning never_dropped",
    { groups: "farm:\n  package_drop_chance: 20" },
    "No mob drops",
  ],
  [
    "groups.yml:3 warning never_dropped",
    {
      groups: "farm:\n  event: true\n  package_drop_chance: 20",
      boosters: "box: { collections: [farm] }",
    },
    "event collection",
  ],
  [
    "cards.yml:2 warning duplicate_number",
    { cards: "pig: { group: farm, number: 7 }\ncow: { group: farm, number: 7 }" },
    '"pig"',
  ],
  ["cards.yml:1 warning unobtainable_card", { groups: "farm: { event: true }" }, '"pig"'],
  [
    "boosters.yml:2 error unmeetable_guarantee",
    { boosters: "box:\n  guaranteed_rarity: RARE" },
    "RARE or better",
  ],
  [
    "boosters.yml:2 error unmeetable_guarantee",
    { cards: ALL_RARITIES, boosters: "box:\n  guaranteed_rarity: EPIC\n  rarities: { RARE: 100 }" },
    "EPIC or better",
  ],
  ["boosters.yml:1 error empty_pool", { boosters: "box:\n  rarities: { RARE: 100 }" }, '"box"'],
  ["cards.yml:2 error unknown_group", { cards: "pig:\n  group: fram" }, 'mean "farm"'],
  [
    "cards.yml:2 error unknown_group",
    { cards: "pig:\n  collection: sea\ncow: { group: farm }" },
    '"sea"',
  ],
  ["cards.yml:1 error missing_key", { cards: "pig:\n  name: Pig" }, '"group"'],
  [
    "boosters.yml:4 error unknown_group",
    { boosters: "box:\n  collections:\n    - farm\n    - sea" },
    '"sea"',
  ],
  ["boosters.yml:2 error unknown_card", { boosters: "box:\n  extra_cards: [pgi]" }, 'mean "pig"'],
  [
    "objectives.yml:3 error unknown_group",
    { objectives: "hunt:\n  type: KILL\n  collection: sea" },
    '"sea"',
  ],
  [
    "config.yml:2 error unknown_group",
    { config: "titles:\n  sailor: { name: Marin, collection: sea }" },
    '"sea"',
  ],
  [
    "cards.yml:3 warning unknown_mob",
    { cards: "pig:\n  group: farm\n  entity: ZOMBI" },
    'mean "zombie"',
  ],
  ["groups.yml:2 warning unknown_mob", { groups: "farm:\n  mobs: [creper]" }, 'mean "creeper"'],
  [
    "objectives.yml:1 warning unknown_mob",
    { objectives: "hunt: { type: KILL, mobs: [creper], reward: { commands: [say hi] } }" },
    'mean "creeper"',
  ],
])("%s (%#)", (summary, files, cause) => {
  const problems = problemsWith(files);
  expect(problems.map(summarize)).toEqual([summary]);
  expect(problems[0].message).toContain(cause);
});

test("a pack whose only rarity has no chance is an error", () => {
  const config = "rarities: { COMMON: { chance: 0 }, RARE: { chance: 90 } }";
  expect(problemsWith({ config }).map(summarize)).toContain("groups.yml:1 error empty_pool");
});

test("chances that only sum to 100 in decimal, and other plugins' mobs, are accepted", () => {
  const boosters = "box:\n  rarities: { COMMON: 70.1, RARE: 20.2, EPIC: 9.6, LEGENDARY: 0.1 }";
  expect(problemsWith({ boosters, groups: "farm: { mobs: [mythic:boss] }" })).toEqual([]);
});

test("an invalid card is not also reported as unknown where it is named", () => {
  const files = { cards: "pig: { group: farm, rarity: X }", boosters: "box: { extra_cards: pig }" };
  expect(problemsWith(files).map(summarize)).toEqual(["cards.yml:1 error invalid_choice"]);
});

describe("the economy", () => {
  const check = (files) => problemsWith({ cards: ALL_RARITIES, ...files }).map(summarize);

  test("a pack that always returns a pack is an error, and one that nearly does is not", () => {
    const returning = (percent) => ({
      config: `dust: { pack_chance: { COMMON: ${percent} }, recycle_value: { COMMON: 0 } }`,
    });
    expect(problemsWith(returning(100)).map(summarize)).toEqual([
      "groups.yml:1 error infinite_packs",
    ]);
    expect(problemsWith(returning(99.9))).toEqual([]);
  });

  // A pack is worth 6.657 dust, a common 1 + 6.657 / 4, and a legendary 50 + 6.657.
  test.each([
    ["config", "shop:\n  pack_price: PRICE", 7],
    ["groups", "farm:\n  shop_price: PRICE", 7],
    ["config", "shop:\n  card_price: { COMMON: PRICE }", 3],
    ["config", "shop:\n  card_price: { LEGENDARY: PRICE }", 57],
    ["boosters", "box:\n  price: PRICE\n  cards: 5", 34],
  ])("in %s, %j must be at least %i, or 0 for not on sale", (file, text, least) => {
    const at = (price) => check({ [file]: text.replace("PRICE", price) });
    expect(at(least - 1)).toEqual([`${file}.yml:2 error shop_arbitrage`]);
    expect(at(least)).toEqual([]);
    expect(at(0)).toEqual([]);
  });

  test("an event card is worth its dust alone", () => {
    const at = (price) =>
      check({
        config: "holo: { chance: 0 }",
        groups: "farm: { event: true }",
        cards: farmCards({ lantern: "LEGENDARY" }),
        boosters: `box: { cards: 1, collections: [farm], price: ${price} }`,
      });
    expect(at(49)).toEqual(["boosters.yml:1 error shop_arbitrage"]);
    expect(at(50)).toEqual([]);
  });
});
