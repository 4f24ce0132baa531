import { requireAsset } from "@/lib/content/catalog/catalog";
import { shopPurchaseRequest } from "@/lib/contracts/protocol/vault";
import { holdingsOf } from "@/lib/core/binder/queries";
import { playerCommand } from "@/lib/core/ledger/command";
import { source, vaultOf } from "@/lib/core/ledger/rules";
import { lockDealers } from "@/lib/core/players/lock-players";
import { settleOne } from "@/lib/core/progression/settle";
import { requirePrice } from "@/lib/platform/base/price";
import { Refusal } from "@/lib/platform/base/refusal";
import { shopShelves } from "./rules";

export const buyFromShop = playerCommand({
  name: "shop",
  input: shopPurchaseRequest,
  async run(turn, { asset, amount, currency, price: seen, contents }) {
    const { tx, catalog, actor, player } = turn;
    requireAsset(catalog, currency);
    requirePrice(seen, currency);
    await lockDealers(tx, player);
    const [article] = shopShelves(catalog, await holdingsOf(tx, player), turn.now, [asset]);
    const price = article?.prices[currency];
    if (!price)
      throw new Refusal("not_for_sale", `The shop does not sell this for ${currency} now.`);
    if (price !== seen) throw new Refusal("price_changed", `This costs ${price} (${currency}).`);
    if (contents !== undefined && contents !== article.contents)
      throw new Refusal("terms_changed", "Its cards or their odds have changed.");
    const moves = [
      { from: vaultOf(player), to: source("shop"), asset: currency, amount: price * amount },
      { from: source("shop"), to: vaultOf(player), asset, amount },
    ];
    const { operation } = await settleOne(turn, { kind: "shop", actor, player, moves });
    return { operation, asset, amount };
  },
});
