import type { PlayerCommand } from "@/lib/core/ledger/command";
import { vaultContents } from "@/lib/core/ledger/queries";
import { buyListing } from "@/lib/features/market/buy-listing";
import { fillOrders } from "@/lib/features/market/fill-orders";
import { listItem } from "@/lib/features/market/list-item";
import { browseListings } from "@/lib/features/market/listing-queries";
import { browseOrders } from "@/lib/features/market/order-queries";
import { placeOrder } from "@/lib/features/market/place-order";
import { duplicatesIn } from "@/lib/features/recycling/duplicates";
import { recycleCards } from "@/lib/features/recycling/recycle-cards";
import { buyFromShop } from "@/lib/features/shop/buy-from-shop";
import { requestTrade } from "@/lib/features/trades/request-trade";
import { stepTrade } from "@/lib/features/trades/step-trade";
import { fairestSwap, suggestPartners } from "@/lib/features/trades/suggest-partners";
import { splitCard, type Asset } from "@/lib/platform/base/asset";
import { pickOne } from "@/lib/platform/base/random";
import { isRefusal } from "@/lib/platform/base/refusal";
import type { SimulatedPlayer } from "./cast";
import { askingPrice } from "./fair-prices";
import { asPlayer, type Stage } from "./stage";

/** Runs a command as a player. Returns null on a refusal, which simulated players sometimes get. */
export async function attemptAs<Answer>(
  { context }: Stage,
  { uuid }: { uuid: string },
  command: PlayerCommand<Answer>,
  input: object,
) {
  return command(context, asPlayer(uuid), uuid, input).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
    return null;
  });
}

export async function sellSomething(stage: Stage, player: SimulatedPlayer): Promise<void> {
  const { db, random } = stage.context;
  const cards = [...(await vaultContents(db, player.uuid))].filter(([asset]) => splitCard(asset));
  if (cards.length === 0) return;
  const [asset, held] = pickOne(random, cards);
  const amount = Math.min(held, 1 + random(2));
  const currency = random(4) === 0 ? "money" : "dust";
  await attemptAs(stage, player, listItem, {
    asset,
    amount,
    currency,
    price: amount * askingPrice(stage, asset, currency),
  });
}

export async function buySomething(stage: Stage, player: SimulatedPlayer): Promise<void> {
  const { db, now, random } = stage.context;
  const { rows } = await browseListings(db, stage.catalog, now(), {});
  if (rows.length === 0) return;
  const { id, price, currency } = pickOne(random, rows);
  await attemptAs(stage, player, buyListing, { listing: id, price, currency });
}

export async function orderSomething(stage: Stage, player: SimulatedPlayer): Promise<void> {
  const asset: Asset = `card:${pickOne(stage.context.random, [...stage.catalog.cards.keys()].slice(0, 50))}`;
  const amount = 1 + stage.context.random(3);
  await attemptAs(stage, player, placeOrder, {
    asset,
    amount,
    currency: "dust",
    price: Math.ceil(askingPrice(stage, asset) * 0.85),
  });
}

export async function fillSomething(stage: Stage, player: SimulatedPlayer): Promise<void> {
  const { db, now } = stage.context;
  const items = [...(await vaultContents(db, player.uuid)).keys()];
  const [order] = (await browseOrders(db, stage.catalog, now(), { items })).rows;
  if (order) await attemptAs(stage, player, fillOrders, { ...order, amount: 1 });
}

export async function recycleAndShop(stage: Stage, player: SimulatedPlayer): Promise<void> {
  const held = [...(await vaultContents(stage.context.db, player.uuid))];
  const cards = duplicatesIn(held.map(([asset, amount]) => ({ asset, amount }))).slice(0, 4);
  await attemptAs(stage, player, recycleCards, { cards });
  const price = stage.catalog.settings.shop.pack_price;
  await attemptAs(stage, player, buyFromShop, {
    asset: "pack:ocean_pack",
    amount: 1,
    currency: "dust",
    price,
  });
}

/** Agrees on a swap with the best suggested partner. The job that ends countdowns finishes it. */
export async function swapSomething(stage: Stage, player: SimulatedPlayer) {
  const [partner] = await suggestPartners(stage.context.db, stage.catalog, player.uuid);
  if (!partner) return;
  const trade = await attemptAs(stage, player, requestTrade, {
    partner: partner.player.uuid,
    ...fairestSwap(stage.catalog, partner),
  });
  if (trade) await agree(stage, trade.id, player, partner.player);
}

export async function agree(
  stage: Stage,
  id: number,
  initiator: { uuid: string },
  partner: { uuid: string } | null,
) {
  await attemptAs(stage, initiator, stepTrade, { id, step: "confirm", revision: 1 });
  if (!partner) return;
  await attemptAs(stage, partner, stepTrade, { id, step: "accept" });
  await attemptAs(stage, partner, stepTrade, { id, step: "confirm", revision: 1 });
}
