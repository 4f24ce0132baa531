import Fraction from "fraction.js";
import { byRarity, RARITIES, type ByRarity, type Rarity } from "@/lib/platform/base/rarity";
import type { Card, Catalog, Openable } from "./catalog";
import { guaranteedWeights, totalWeight, type Pool } from "./pool";
import type { GameSettings } from "./schema/settings";

// Fractions keep the odds exact until they are shown.
const share = (percent: number) => new Fraction(Math.round(percent * 1e6), 1e8);
const ONE = new Fraction(1);

/**
 * The chance of each rarity on an `ordinary` draw, and on a last draw that the guarantee has
 * `forced`. `missesBeforeLast` is the chance that no earlier card meets the guarantee.
 */
function drawChances(pool: Pool) {
  const total = totalWeight(pool.weights);
  const forcedWeights = guaranteedWeights(pool);
  const forcedTotal = totalWeight(forcedWeights);
  return {
    ordinary: byRarity((rarity) => new Fraction(pool.weights[rarity], total)),
    forced: byRarity((rarity) => new Fraction(forcedWeights[rarity], forcedTotal)),
    missesBeforeLast: power(new Fraction(total - forcedTotal, total), pool.size - 1),
  };
}

const power = (base: Fraction, exponent: number): Fraction =>
  exponent === 0 ? ONE : base.mul(power(base, exponent - 1));

/** Expected cards of each rarity in one opening. */
function expectedByRarity(pool: Pool): ByRarity<Fraction> {
  const { ordinary, forced, missesBeforeLast } = drawChances(pool);
  return byRarity((rarity) =>
    ordinary[rarity]
      .mul(new Fraction(pool.size).sub(missesBeforeLast))
      .add(forced[rarity].mul(missesBeforeLast)),
  );
}

/** Expected copies of each card in one opening, holos included. */
export function expectedCopies(pool: Pool): Map<string, number> {
  const expected = expectedByRarity(pool);
  return new Map(
    RARITIES.filter((rarity) => expected[rarity].gt(0)).flatMap((rarity) => {
      const each = expected[rarity].div(pool.cards[rarity].length).valueOf();
      return pool.cards[rarity].map((card) => [card.id, each] as const);
    }),
  );
}

/** The share of each rarity among the cards drawn, the guarantee included. */
export function rarityShares(pool: Pool): ByRarity<number> {
  const expected = expectedByRarity(pool);
  return byRarity((rarity) => expected[rarity].div(pool.size).valueOf());
}

/**
 * The chance that one opening holds at least one `wanted` card. Given `holoPercent`, the chance of
 * a holo, only holo copies count.
 */
export function chanceOfAny(
  pool: Pool,
  wanted: (card: Card) => boolean,
  holoPercent = 100,
): number {
  const { ordinary, forced } = drawChances(pool);
  const unwantedShare = byRarity((rarity) => {
    const cards = pool.cards[rarity];
    const wantedShare = new Fraction(cards.filter(wanted).length, cards.length || 1);
    return ONE.sub(wantedShare.mul(share(holoPercent)));
  });
  const unwanted = (chances: ByRarity<Fraction>, rarities: readonly Rarity[] = RARITIES) =>
    rarities.reduce((total, r) => total.add(chances[r].mul(unwantedShare[r])), new Fraction(0));

  const belowGuarantee = RARITIES.filter((rarity) => forced[rarity].equals(0));
  const noneBeforeLast = power(unwanted(ordinary), pool.size - 1);
  const noneAndForced = power(unwanted(ordinary, belowGuarantee), pool.size - 1);
  const none = noneAndForced
    .mul(unwanted(forced))
    .add(noneBeforeLast.sub(noneAndForced).mul(unwanted(ordinary)));
  return ONE.sub(none).valueOf();
}

/** The packs and dust that one card of a rarity returns on average, holos included. */
function recyclingOfDraw(rarity: Rarity, { dust, holo }: GameSettings) {
  const isHolo = share(holo.chance);
  const isPlain = ONE.sub(isHolo);
  return {
    packs: isPlain
      .mul(share(dust.pack_chance[rarity]))
      .add(isHolo.mul(share(dust.holo_pack_chance))),
    dust: isPlain.add(isHolo.mul(dust.holo_multiplier)).mul(dust.recycle_value[rarity]),
  };
}

/** What one pack returns when it is opened and its card recycled. */
export function recyclingYield(pool: Pool, settings: GameSettings) {
  const expected = expectedByRarity(pool);
  const total = (part: "packs" | "dust") =>
    RARITIES.reduce(
      (sum, rarity) => sum.add(expected[rarity].mul(recyclingOfDraw(rarity, settings)[part])),
      new Fraction(0),
    ).valueOf();
  return { packYield: total("packs"), dustYield: total("dust") };
}

export function oddsReport(catalog: Catalog) {
  const report = <T extends Openable>(all: ReadonlyMap<string, T>, more: (one: T) => object) =>
    Object.fromEntries(
      [...all].map(([id, one]) => [
        id,
        { cards: Object.fromEntries(expectedCopies(one.pool)), ...more(one) },
      ]),
    );
  const filledPacks = new Map(
    [...catalog.packs].filter(([, pack]) => totalWeight(pack.pool.weights)),
  );
  return {
    packs: report(filledPacks, (pack) => recyclingYield(pack.pool, catalog.settings)),
    boosters: report(catalog.boosters, () => ({})),
  };
}
