import { describe, expect, test } from "vitest";
import { catalogOf, farmCards, SMALL_TEXTS, TINY_TEXTS } from "@/test/configs";
import smallOdds from "@/test/fixtures/small-odds.json";
import { chanceOfAny, expectedCopies, oddsReport, rarityShares } from "./odds";
import { withoutSecrets } from "./pool";

const RARITIES = ["COMMON", "RARE", "EPIC", "LEGENDARY"];

test("the odds of the small config are the reference ones, to the last digit", () => {
  expect(oddsReport(catalogOf(SMALL_TEXTS))).toEqual(smallOdds);
});

test.each([
  ["RENORMALIZE", { COMMON: 70 / 78, EPIC: 8 / 78 }],
  ["RENORMALIZE", { RARE: 20 / 22, LEGENDARY: 2 / 22 }],
  ["NEAREST", { COMMON: 0.9, EPIC: 0.1 }],
  ["NEAREST", { COMMON: 0.9, LEGENDARY: 0.1 }],
  ["NEAREST", { RARE: 0.98, LEGENDARY: 0.02 }],
  ["NEAREST", { COMMON: 0.7, RARE: 0.3 }],
  ["NEAREST", { EPIC: 1 }],
])("%s gives %o", (fallback, expected) => {
  const { packs } = catalogOf({
    ...TINY_TEXTS,
    config: `draw: { fallback: ${fallback} }\nshop: { pack_price: 0 }`,
    cards: farmCards(Object.fromEntries(Object.keys(expected).map((rarity) => [rarity, rarity]))),
  });
  expect(Object.fromEntries(expectedCopies(packs.get("farm_pack").pool))).toEqual(expected);
});

test("an event collection has no pack, and only boosters that name it give its cards", () => {
  const { packs, boosters } = oddsReport(catalogOf(SMALL_TEXTS));
  expect(Object.keys(packs)).toEqual(["nature_pack", "end_pack"]);
  expect(boosters.booster_5.cards).not.toHaveProperty("halloween_lantern");
  expect(boosters.booster_halloween.cards.halloween_lantern).toBe(1.2);
});

test("an extra card that is already in the pool is not counted twice", () => {
  const catalog = catalogOf({
    ...TINY_TEXTS,
    cards: farmCards({ pig: "COMMON", cow: "COMMON" }),
    boosters: "duo: { cards: 2, collections: [farm, farm], extra_cards: [pig, pig] }",
  });
  expect(oddsReport(catalog).boosters.duo.cards).toEqual({ pig: 1, cow: 1 });
});

describe("against every possible opening", () => {
  const CARDS = { pig: "COMMON", cow: "COMMON", fox: "RARE", panda: "EPIC", dragon: "LEGENDARY" };
  const CHANCES = { pig: 0.35, cow: 0.35, fox: 0.2, panda: 0.08, dragon: 0.02 };
  const total = (numbers) => numbers.reduce((a, b) => a + b, 0);

  function* openings(size, guarantee, drawn = [], chance = 1) {
    if (drawn.length === size) return yield { drawn, chance };
    const meets = (id) => RARITIES.indexOf(CARDS[id]) >= RARITIES.indexOf(guarantee);
    const isForced = drawn.length === size - 1 && !drawn.some(meets);
    const choices = Object.keys(CARDS).filter((id) => !isForced || meets(id));
    const whole = total(choices.map((id) => CHANCES[id]));
    for (const id of choices) {
      yield* openings(size, guarantee, [...drawn, id], (chance * CHANCES[id]) / whole);
    }
  }

  const boosters = [1, 2, 5].flatMap((size) => [null, ...RARITIES].map((least) => [size, least]));

  test.each(boosters)("a booster of %i that guarantees %s", (size, guarantee) => {
    const { pool } = catalogOf({
      ...TINY_TEXTS,
      cards: farmCards(CARDS),
      boosters: `box: { cards: ${size}, guaranteed_rarity: ${guarantee} }`,
    }).boosters.get("box");
    const all = [...openings(size, guarantee)];

    for (const wanted of [[], ["pig"], ["fox"], ["dragon"], ["cow", "panda"], Object.keys(CARDS)]) {
      const hits = all.filter(({ drawn }) => drawn.some((id) => wanted.includes(id)));
      expect(chanceOfAny(pool, (card) => wanted.includes(card.id))).toBeCloseTo(
        total(hits.map((hit) => hit.chance)),
        12,
      );
    }
    for (const id of Object.keys(CARDS)) {
      const copies = all.map(({ drawn, chance }) => chance * drawn.filter((d) => d === id).length);
      expect(expectedCopies(pool).get(id) ?? 0).toBeCloseTo(total(copies), 12);
    }
  });
});

test.each(["RENORMALIZE", "NEAREST"])(
  "with %s, the odds shown betray no secret card",
  (fallback) => {
    const poolOf = (cards) =>
      catalogOf({
        config: JSON.stringify({ draw: { fallback }, milestones: {} }),
        groups: "farm: {}",
        cards: JSON.stringify(cards),
      }).groups.get("farm").pack.pool;
    const shown = (pool) => [rarityShares(pool), chanceOfAny(pool, ({ id }) => id === "pig")];
    const known = { pig: { group: "farm" }, fox: { group: "farm", rarity: "RARE" } };
    const secrets = {
      mole: { group: "farm", secret: true },
      ghost: { group: "farm", rarity: "LEGENDARY", secret: true },
    };
    const real = poolOf({ ...known, ...secrets });
    expect(shown(real)).not.toEqual(shown(poolOf(known)));
    expect(shown(withoutSecrets(real))).toEqual(shown(poolOf(known)));
    expect(withoutSecrets(poolOf(secrets))).toBeNull();
  },
);

test("a holo's odds are those of drawing the card and then the holo, at each draw", () => {
  const { packs, boosters } = catalogOf({
    ...TINY_TEXTS,
    cards: farmCards({ pig: "COMMON", cow: "COMMON" }),
    boosters: "duo: { cards: 2, collections: [farm] }",
  });
  const holoPig = ({ pool }, percent) => chanceOfAny(pool, ({ id }) => id === "pig", percent);
  expect(holoPig(packs.get("farm_pack"), 1)).toBe(0.005);
  expect(holoPig(boosters.get("duo"), 10)).toBeCloseTo(1 - 0.95 ** 2, 12);
  expect(holoPig(boosters.get("duo"), 0)).toBe(0);
});
