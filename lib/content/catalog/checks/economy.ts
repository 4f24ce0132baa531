import { isArbitrage, offersOf, type Offer } from "../balance/worth";
import type { Catalog } from "../catalog";
import { at, error, type Finding, type Place } from "../finding";
import { boosterChances, boosterContent, DEFAULT_CHANCES, groupContent } from "./damage";

const RECYCLING: readonly Place[] = [
  ["config", "dust"],
  ["config", "holo", "chance"],
  ...DEFAULT_CHANCES,
];

/** The place of an offer's price, followed by the other places that its worth depends on. */
function placesOf(catalog: Catalog, { kind, id }: Offer): [Place, ...Place[]] {
  if (kind === "card") {
    const groups = [...catalog.packs.values()].map(({ group }) => group);
    return [["config", "shop", "card_price", id], ...groups.flatMap(groupContent)];
  }
  if (kind === "pack") {
    const own: Place = ["groups", id, "shop_price"];
    const hasOwn = catalog.groups.get(id)?.shop_price !== undefined;
    return [hasOwn ? own : ["config", "shop", "pack_price"], own, ...groupContent(id)];
  }
  const booster = catalog.boosters.get(id);
  const content = booster ? [...boosterContent(catalog, booster), ...boosterChances(booster)] : [];
  return [["boosters", id, "price"], ["boosters", id, "cards"], ...content];
}

/** Finds the settings with which opening, recycling and buying would create value for ever. */
export function* checkEconomy(catalog: Catalog): Generator<Finding> {
  for (const offer of offersOf(catalog)) {
    const { kind, id, price, worth } = offer;
    if (worth === Infinity) {
      const needs = [...RECYCLING, ...groupContent(id)];
      yield at(["groups", id], error("infinite_packs", { id }), needs);
    } else if (isArbitrage(offer)) {
      const places = placesOf(catalog, offer);
      const values = { id, price, worth: Number(worth.toFixed(2)), least: Math.ceil(worth) };
      yield at(places[0], error(`shop_arbitrage.${kind}`, values), [...places, ...RECYCLING]);
    }
  }
}
