import type { z } from "zod";
import { requireAsset } from "@/lib/content/catalog/catalog";
import { shopPurchaseRequest } from "@/lib/contracts/protocol/vault";
import { holdingsOf } from "@/lib/core/binder/queries";
import type { Holdings } from "@/lib/core/binder/rules";
import { playerCommand, type PlayerTurn } from "@/lib/core/ledger/command";
import { source, vaultOf, type Move } from "@/lib/core/ledger/rules";
import { lockDealers } from "@/lib/core/players/lock-players";
import { settleOne } from "@/lib/core/progression/settle";
import { requirePrice } from "@/lib/platform/base/price";
import { Refusal } from "@/lib/platform/base/refusal";
import { onlyRow } from "@/lib/platform/db/raw";
import { shopShelves } from "./rules";

type Purchase = z.output<typeof shopPurchaseRequest>;

/** The moves of one purchase. It refuses unless the shop's terms are those that the buyer saw. */
function agreedMoves(
  { catalog, now, player }: PlayerTurn,
  holdings: Holdings,
  seen: Purchase,
): Move[] {
  const { asset, amount, currency, contents } = seen;
  const [article] = shopShelves(catalog, holdings, now, [asset]);
  const price = article?.prices[currency];
  if (!price) throw new Refusal("not_for_sale", `The shop does not sell this for ${currency} now.`);
  if (price !== seen.price)
    throw new Refusal("price_changed", `This costs ${price} (${currency}).`);
  if (contents !== undefined && contents !== article.contents)
    throw new Refusal("terms_changed", "Its cards or their odds have changed.");
  return [
    { from: vaultOf(player), to: source("shop"), asset: currency, amount: price * amount },
    { from: source("shop"), to: vaultOf(player), asset, amount },
  ];
}

/** Buys several articles in one operation, all or nothing. */
export async function buyArticles(turn: PlayerTurn, purchases: readonly Purchase[]) {
  if (purchases.length === 0) return [];
  const { tx, catalog, actor, player } = turn;
  for (const { price, currency } of purchases) {
    requireAsset(catalog, currency);
    requirePrice(price, currency);
  }
  await lockDealers(tx, player);
  const holdings = await holdingsOf(tx, player);
  const moves = purchases.flatMap((seen) => agreedMoves(turn, holdings, seen));
  const { operation } = await settleOne(turn, { kind: "shop", actor, player, moves });
  return purchases.map(({ asset, amount }) => ({ operation, asset, amount }));
}

export const buyFromShop = playerCommand({
  name: "shop",
  input: shopPurchaseRequest,
  run: async (turn, seen) => onlyRow(await buyArticles(turn, [seen])),
});
