import { describe, expect, test } from "vitest";
import { findOpenable } from "@/lib/content/catalog/catalog";
import { rollPercent, seededRandom } from "@/lib/platform/base/random";
import { catalogOf, SMALL_TEXTS } from "@/test/configs";
import smallOdds from "@/test/fixtures/small-odds.json";
import { drawCards } from "./draw";

const OPENINGS = 20_000;

/** Chi-squared critical values at p = 0.001, indexed by degrees of freedom. */
const CRITICAL = [NaN, 10.83, 13.82, 16.27, 18.47, 20.52, 22.46, 24.32];

/** Pearson's statistic over its critical value: a fair sample stays below 1. */
function misfit(sample, weights) {
  const cells = Object.entries(weights);
  const whole = cells.reduce((total, [, weight]) => total + weight, 0);
  expect([...new Set(sample)].sort()).toEqual(Object.keys(weights).sort());
  const chiSquare = cells.reduce((total, [outcome, weight]) => {
    const expected = (sample.length * weight) / whole;
    return total + (sample.filter((one) => one === outcome).length - expected) ** 2 / expected;
  }, 0);
  return chiSquare / CRITICAL[cells.length - 1];
}

function open(asset, { config = "", holo = 1, random = seededRandom(asset) } = {}) {
  const { pool } = findOpenable(catalogOf({ ...SMALL_TEXTS, config }), asset);
  return Array.from({ length: OPENINGS }, () => drawCards(pool, holo, random));
}

/**
 * Takes one card from each opening, at a random position. The cards of a single opening are not
 * independent, so the test cannot use them all.
 */
function oneCardOfEach(openings) {
  const position = seededRandom("position");
  return openings.map((pulls) => pulls[position(pulls.length)].card.id);
}

const isEpicOrBetter = ({ card }) => ["EPIC", "LEGENDARY"].includes(card.rarity);

describe("seeded draws match the exact odds", () => {
  test.each([
    ["pack:nature_pack", "RENORMALIZE", smallOdds.packs.nature_pack.cards],
    ["pack:end_pack", "RENORMALIZE", smallOdds.packs.end_pack.cards],
    ["pack:end_pack", "NEAREST", { end_enderman: 90, end_shulker: 8, end_ender_dragon: 2 }],
    ["booster:booster_5", "RENORMALIZE", smallOdds.boosters.booster_5.cards],
    ["booster:booster_halloween", "RENORMALIZE", smallOdds.boosters.booster_halloween.cards],
  ])("%s with %s", (asset, fallback, odds) => {
    const openings = open(asset, { config: `draw: { fallback: ${fallback} }` });
    expect(misfit(oneCardOfEach(openings), odds)).toBeLessThan(1);
  });

  test("a source that favours low numbers one time in ten is caught", () => {
    const fair = seededRandom("biased");
    const random = (bound) => (fair(10) === 0 ? Math.min(fair(bound), fair(bound)) : fair(bound));
    const sample = oneCardOfEach(open("pack:nature_pack", { random }));
    expect(misfit(sample, smallOdds.packs.nature_pack.cards)).toBeGreaterThan(1);
  });

  test("one fallback is not mistaken for the other", () => {
    const openings = open("pack:end_pack", { config: "draw: { fallback: NEAREST }" });
    expect(misfit(oneCardOfEach(openings), smallOdds.packs.end_pack.cards)).toBeGreaterThan(1);
  });
});

test("a guarantee is always met, and only changes the last card when it must", () => {
  const openings = open("booster:booster_5");
  const lastRarities = (wasMet) =>
    openings
      .filter((pulls) => pulls.slice(0, 4).some(isEpicOrBetter) === wasMet)
      .map((pulls) => pulls[4].card.rarity);

  expect(openings.every((pulls) => pulls.length === 5 && pulls.some(isEpicOrBetter))).toBe(true);
  expect(misfit(lastRarities(false), { EPIC: 8, LEGENDARY: 2 })).toBeLessThan(1);
  expect(misfit(lastRarities(true), { COMMON: 70, RARE: 20, EPIC: 8, LEGENDARY: 2 })).toBeLessThan(
    1,
  );
});

describe("holos", () => {
  test.each([0.25, 1, 12.34])("each card of a booster has a %d percent chance", (holo) => {
    const pulls = open("booster:booster_halloween", { holo }).flat();
    const sample = pulls.map((pull) => (pull.holo ? "holo" : "plain"));
    expect(misfit(sample, { holo, plain: 100 - holo })).toBeLessThan(1);
  });

  test.each([
    [0, 0],
    [0.01, 1],
    [0.07, 7],
    [0.29, 29],
    [1.15, 115],
    [99.99, 9999],
    [100, 10_000],
  ])("a chance of %d wins exactly %i rolls in 10,000", (percent, wins) => {
    const everyRoll = Array.from({ length: 10_000 }, (_, roll) =>
      rollPercent((bound) => Math.floor((roll * bound) / 10_000), percent),
    );
    expect(everyRoll.filter(Boolean)).toHaveLength(wins);
  });
});
