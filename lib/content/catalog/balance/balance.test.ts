import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadConfig, loadPublishedConfig } from "@/lib/content/config/load-config";
import { drawCards } from "@/lib/features/packs/draw";
import { salvageOf } from "@/lib/features/recycling/rules";
import { rollPercent, seededRandom } from "@/lib/platform/base/random";
import { RARITIES } from "@/lib/platform/base/rarity";
import { catalogOf, farmCards, SMALL_TEXTS, TINY_TEXTS } from "@/test/configs";
import { chanceOfAny } from "../odds";
import { compareOdds } from "./card-odds";
import { completionOf } from "./completion";
import { effortsOf } from "./effort";
import { isArbitrage, offersOf, packReturnsOf } from "./worth";

const FARM = "farm: { package_drop_chance: 20, mobs: [PIG] }\n";

/** A cards.yml with `counts[rank]` cards of each rarity, starting with the most common. */
const cardsBy = (counts) =>
  farmCards(
    Object.fromEntries(
      counts.flatMap((count, rank) =>
        Array.from({ length: count }, (_, n) => [`c${rank}_${n}`, RARITIES[rank]]),
      ),
    ),
  );

const farm = (counts, files = {}) =>
  loadPublishedConfig({ groups: FARM, cards: cardsBy(counts), ...files });

const harmonic = (n) => (n === 0 ? 0 : 1 / n + harmonic(n - 1));

/** Plays `runs` times. `margin` is four standard errors of the results' mean. */
function simulate(runs, play) {
  const results = Array.from({ length: runs }, play).sort((a, b) => a - b);
  const mean = results.reduce((a, b) => a + b) / runs;
  const variance = results.reduce((total, one) => total + (one - mean) ** 2, 0) / (runs - 1);
  return { results, mean, margin: 4 * Math.sqrt(variance / runs) };
}

function openingsToFinish(pool, wanted, random) {
  const missing = new Set(wanted);
  let openings = 0;
  for (; missing.size > 0; openings++)
    for (const { card } of drawCards(pool, 0, random)) missing.delete(card);
  return openings;
}

describe("finishing a collection", () => {
  test.each([1, 2, 12, 13, 50, 2000])("of %i equal cards takes n × H(n) packs", (count) => {
    const { completion, kills } = effortsOf(farm([count])).get("farm");
    expect(completion.expected / (count * harmonic(count))).toBeCloseTo(1, 5);
    expect(kills).toBe(completion.expected * 20);
  });

  test.each([[[16, 10, 6, 3]], [[700, 200, 80, 20]], [[1000, 600, 300, 100]], [[300, 0, 0, 1]]])(
    "of %j cards agrees with the Poisson integral",
    (counts) => {
      const chances = [70, 20, 8, 2].map((chance, rank) => (counts[rank] ? chance : 0));
      const total = chances.reduce((a, b) => a + b);
      const { expected } = effortsOf(farm(counts)).get("farm").completion;
      const step = expected / 2000;
      let integral = 0;
      for (let t = step / 2; t < expected * 40; t += step) {
        const found = (count, rank) =>
          (1 - Math.exp((-t * chances[rank]) / total / count)) ** count;
        integral += step * (1 - counts.reduce((p, n, rank) => (n ? p * found(n, rank) : p), 1));
      }
      expect(expected / integral).toBeCloseTo(1, 5);
    },
  );

  test("by any small booster agrees with exact fractions over every subset", () => {
    const counts = fc.array(fc.integer({ min: 1, max: 2 }), { minLength: 4, maxLength: 4 });
    const size = fc.integer({ min: 1, max: 9 });
    fc.assert(
      fc.property(counts, size, fc.constantFrom(...RARITIES), (counts, size, guarantee) => {
        const boosters = `b: { cards: ${size}, guaranteed_rarity: ${guarantee} }`;
        const catalog = farm(counts, { boosters });
        const { pool } = catalog.boosters.get("b");
        const wanted = [...catalog.cards.values()].slice(-6);
        let exact = 0;
        for (let mask = 1; mask < 2 ** wanted.length; mask++) {
          const subset = wanted.filter((_, index) => mask & (1 << index));
          exact -= (-1) ** subset.length / chanceOfAny(pool, (card) => subset.includes(card));
        }
        const completion = completionOf(pool, wanted);
        if (Number.isFinite(exact)) expect(completion.expected / exact).toBeCloseTo(1, 9);
        else expect(completion).toBeNull();
      }),
      { numRuns: 30, seed: 1 },
    );
  });

  test.each([
    ["a pack", "b: { cards: 1 }"],
    ["a booster with a guarantee", "b: { cards: 5, guaranteed_rarity: EPIC }"],
    ["a booster that is mostly its guarantee", "b: { cards: 2, guaranteed_rarity: LEGENDARY }"],
  ])("by %s agrees with the real draws", (_, boosters) => {
    const catalog = farm([8, 4, 2, 1], { boosters });
    const [{ pool }, cards] = [catalog.boosters.get("b"), [...catalog.cards.values()]];
    const random = seededRandom(boosters);
    const { results, mean, margin } = simulate(600, () => openingsToFinish(pool, cards, random));
    const completion = completionOf(pool, cards);
    expect(Math.abs(completion.expected - mean)).toBeLessThan(margin);
    for (const share of [0.5, 0.9]) {
      const [least, slack] = [
        completion.openingsFor(share),
        4 * Math.sqrt((share * (1 - share)) / 600),
      ];
      const finishedBy = (openings) => results.filter((one) => one <= openings).length / 600;
      expect(finishedBy(least)).toBeGreaterThan(share - slack);
      expect(finishedBy(least - 1)).toBeLessThan(share + slack);
    }
  });

  test("of two equal cards has the quantiles and the progress of a coin", () => {
    const { openingsFor, foundAfter } = effortsOf(farm([2])).get("farm").completion;
    expect([0.5, 0.75, 0.9, 0.99].map(openingsFor)).toEqual([2, 3, 5, 8]);
    expect([0, 1, 2].map(foundAfter)).toEqual([0, 0.5, 0.75]);
  });

  test("with recycling agrees with a player who recycles each plain duplicate", () => {
    const catalog = farm([4, 3, 2, 1], { config: "holo: { chance: 20 }" });
    const random = seededRandom("recycling");
    const { mean, margin } = simulate(1500, () => {
      const found = new Set();
      let [dropped, hasPack] = [0, false];
      while (found.size < catalog.cards.size) {
        if (!hasPack) dropped++;
        const [{ card, holo }] = drawCards(catalog.packs.get("farm_pack").pool, 20, random);
        const { packPercent } = salvageOf(catalog, `card:${card.id}`);
        hasPack = found.has(card) && !holo && rollPercent(random, packPercent);
        found.add(card);
      }
      return dropped * 20;
    });
    expect(Math.abs(effortsOf(catalog).get("farm").killsRecycling - mean)).toBeLessThan(margin);
  });

  test("does not wait for a secret card, which still takes its share of the draws", () => {
    const cards = "pig: { group: farm }\nghost: { group: farm, secret: true }\n";
    const effort = effortsOf(farm([], { cards })).get("farm");
    expect(effort).toMatchObject({ cards: 1, completion: { expected: expect.closeTo(2) } });
  });

  test("is by its quickest booster for an event, with no kills", () => {
    const boosters = ["slow: { cards: 1", "quick: { cards: 9"]
      .map((start) => `${start}, collections: [farm] }\n`)
      .join("");
    const effort = effortsOf(farm([3], { groups: "farm: { event: true }", boosters })).get("farm");
    expect(effort).toMatchObject({ source: { id: "quick" }, kills: null, killsRecycling: null });
  });

  test.each([
    ["a rarity has no chance", [1, 1], { config: "rarities: { RARE: { chance: 0 } }" }],
    ["no booster holds the event", [1], { groups: "farm: { event: true }" }],
    ["it has no card", [], {}],
  ])("is impossible when %s", (_, counts, files) => {
    expect(effortsOf(farm(counts, files)).get("farm")).toBeNull();
  });
});

describe("recycling", () => {
  test("returns 0.36145 packs and 4.251 dust by default, so a pack is worth 6.657", () => {
    expect(packReturnsOf(farm([1, 1, 1, 1])).get("farm")).toEqual({
      packYield: 0.36145,
      dustYield: 4.251,
      worth: expect.closeTo(6.657, 3),
    });
  });

  test("never ends when every card returns a pack", () => {
    expect(packReturnsOf(farm([0, 0, 0, 1])).get("farm").worth).toBe(Infinity);
  });

  test.each([
    ["pack", (price) => ({ config: `shop: { pack_price: ${price} }` })],
    ["card", (price) => ({ config: `shop: { card_price: { COMMON: ${price} } }` })],
    ["booster", (price) => ({ boosters: `b: { price: ${price} }` })],
  ])("flags a %s at the very price that blocks publishing", (kind, priced) => {
    const offerAt = (price) =>
      offersOf(farm([1, 1, 1, 1], priced(price))).find((offer) => offer.kind === kind);
    const least = Math.ceil(offerAt(1).worth);
    const outcomes = [least - 1, least].map((price) => {
      const texts = { groups: FARM, cards: cardsBy([1, 1, 1, 1]), ...priced(price) };
      return [isArbitrage(offerAt(price)), loadConfig(texts).catalog === null];
    });
    expect(outcomes).toEqual([
      [true, true],
      [false, false],
    ]);
  });
});

describe("the odds of two versions", () => {
  const pack = (cards) =>
    catalogOf({ ...TINY_TEXTS, cards: farmCards(cards) }).packs.get("farm_pack");

  test("list new, changed and removed cards", () => {
    const odds = compareOdds(
      pack({ pig: "COMMON", fox: "RARE" }),
      pack({ pig: "COMMON", cow: "COMMON" }),
    );
    expect(odds.map(({ card, draft, live }) => [card.id, draft, live])).toEqual([
      ["fox", 2 / 9, null],
      ["pig", 7 / 9, 0.5],
      ["cow", null, 0.5],
    ]);
  });

  test("are each card's own chance in a booster", () => {
    for (const booster of catalogOf(SMALL_TEXTS).boosters.values())
      for (const { card, draft } of compareOdds(booster, undefined))
        expect(draft).toBe(chanceOfAny(booster.pool, (one) => one === card));
  });
});
