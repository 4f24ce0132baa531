import { findCard, type Openable } from "@/lib/content/catalog/catalog";
import { escrowOf, source, vaultOf, type Account, type Move } from "@/lib/core/ledger/rules";
import { drawCards } from "@/lib/features/packs/draw";
import { cardAsset, splitCard, type Asset, type Currency } from "@/lib/platform/base/asset";
import { taxOn } from "@/lib/platform/base/price";
import { pickOne } from "@/lib/platform/base/random";
import { HOUR_MS } from "@/lib/platform/base/time";
import type { Chronicle } from "./chronicle";
import { FULL_COLLECTION } from "./config";

const move = (from: Account, to: Account, asset: Asset, amount = 1): Move => ({
  from,
  to,
  asset,
  amount,
});

/**
 * Imports a regular player from the server's former plugin, with funds and most of one collection.
 */
export function arrive(world: Chronicle, player: string): void {
  const { random, catalog } = world;
  const share = 65 + random(45);
  const cards = (catalog.groups.get(FULL_COLLECTION)?.cards ?? [])
    .filter(({ secret }) => !secret && random(100) < share)
    .map(({ id }) => move(source("imports"), vaultOf(player), cardAsset(id, false), 1 + random(4)));
  const funds = (["dust", "money"] as const).map((currency) =>
    move(source("imports"), vaultOf(player), currency, 5_000_000),
  );
  world.post({ kind: "import", player, moves: [...cards, ...funds] });
}

function open(world: Chronicle, player: string, { asset, pool }: Openable): void {
  const pulls = drawCards(pool, world.catalog.settings.holo.chance, world.random).map(
    ({ card, holo }) => move(source("openings"), vaultOf(player), cardAsset(card.id, holo)),
  );
  const moves = [move(vaultOf(player), source("openings"), asset), ...pulls];
  world.post({ kind: "opening", player, moves });
}

export function hunt(world: Chronicle): void {
  const player = world.anyone();
  const pack = pickOne(world.random, [...world.catalog.packs.values()]);
  world.post({ kind: "drop", player, moves: [move(source("drops"), vaultOf(player), pack.asset)] });
  if (world.random(10) < 8) open(world, player, pack);
}

export function buyBooster(world: Chronicle): void {
  const player = world.regular();
  const booster = pickOne(world.random, [...world.catalog.boosters.values()]);
  const moves = [
    move(vaultOf(player), source("shop"), "dust", booster.price),
    move(source("shop"), vaultOf(player), booster.asset),
  ];
  world.post({ kind: "shop", player, moves });
  open(world, player, booster);
}

function cardOf(world: Chronicle, player: string): Asset | undefined {
  const held = [...world.of(player).vault].filter(
    ([asset, count]) => count > 0 && splitCard(asset),
  );
  return held[world.random(held.length)]?.[0];
}

/** Picks a price near the shop's, and returns the cells that listings and orders have in common. */
function offerOf(world: Chronicle, player: string, asset: Asset) {
  const { random, catalog, now } = world;
  const currency: Currency = random(4) === 0 ? "money" : "dust";
  const usual = catalog.settings.shop.card_price[findCard(catalog, asset)?.rarity ?? "COMMON"];
  const price = Math.ceil((usual * (60 + random(80))) / (currency === "money" ? 2 : 100));
  const expiry = new Date(Date.parse(now) + catalog.settings.market.duration_hours * HOUR_MS);
  const cells = [player, world.assetIds.get(asset), 1, price, currency, now, expiry.toISOString()];
  return { currency, price, cells };
}

/** Returns nothing if the player has no card to sell. */
export function list(world: Chronicle, player: string, state: "open" | "completed") {
  const asset = cardOf(world, player);
  if (!asset) return undefined;
  const { currency, price, cells } = offerOf(world, player, asset);
  const listing = world.nextId("listing");
  const tax = taxOn(price, world.catalog.settings.market.tax_percent);
  world.rows.add("listings", listing, ...cells, state, tax);
  const moves = [move(vaultOf(player), escrowOf(player), asset)];
  world.post({ kind: "listing", player, moves, detail: { listing } });
  return { listing, asset, currency, price, tax };
}

export function sell(world: Chronicle): void {
  const [player, counterparty] = [world.regular(), world.regular()];
  const listed = player !== counterparty && list(world, player, "completed");
  if (!listed) return;
  const { listing, asset, currency, price, tax } = listed;
  const moves = [
    move(escrowOf(player), vaultOf(counterparty), asset),
    move(vaultOf(counterparty), vaultOf(player), currency, price - tax),
    move(vaultOf(counterparty), source("tax"), currency, tax),
  ];
  const sale = world.post({ kind: "sale", player, counterparty, moves, detail: { listing } });
  world.rows.add("sales", sale, world.assetIds.get(asset), 1, price, currency, world.now);
}

export function trade(world: Chronicle): void {
  const [player, counterparty] = [world.regular(), world.regular()];
  const [given, got] = [cardOf(world, player), cardOf(world, counterparty)];
  if (player === counterparty || !given || !got || given === got) return;
  const id = world.nextId("trade");
  world.rows.add("trades", id, player, counterparty, "completed", world.now);
  world.rows.add("trade_items", id, player, world.assetIds.get(given), 1);
  world.rows.add("trade_items", id, counterparty, world.assetIds.get(got), 1);
  const moves = [
    move(vaultOf(player), vaultOf(counterparty), given),
    move(vaultOf(counterparty), vaultOf(player), got),
  ];
  world.post({ kind: "trade", player, counterparty, moves, detail: { trade: id } });
}

export function order(world: Chronicle, player: string): void {
  const { id: card } = pickOne(world.random, [...world.catalog.cards.values()]);
  const { currency, price, cells } = offerOf(world, player, cardAsset(card, false));
  const id = world.nextId("order");
  world.rows.add("orders", id, ...cells, "open", world.catalog.settings.market.tax_percent);
  const moves = [move(vaultOf(player), escrowOf(player), currency, price)];
  world.post({ kind: "order", player, moves, detail: { order: id } });
}
