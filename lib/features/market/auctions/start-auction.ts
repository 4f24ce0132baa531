import { requireAsset } from "@/lib/content/catalog/catalog";
import { auctionRequest } from "@/lib/contracts/protocol/auctions";
import { setAside } from "@/lib/core/escrow/moves";
import { notify } from "@/lib/core/inbox/notify";
import { playerCommand, type Turn } from "@/lib/core/ledger/command";
import { assetIdOf } from "@/lib/core/ledger/tables";
import { requireTradable } from "@/lib/core/module-api/tradable";
import { requireNotWithheld } from "@/lib/core/module-api/withheld";
import { lockDealers } from "@/lib/core/players/lock-players";
import { marketOf } from "@/lib/platform/base/markets";
import { requirePrice } from "@/lib/platform/base/price";
import { Refusal } from "@/lib/platform/base/refusal";
import { addMs } from "@/lib/platform/base/time";
import { onlyRow } from "@/lib/platform/db/raw";
import { countTransaction } from "../offers";
import { requireRoomToSell } from "../selling-limit";
import { claimWishers } from "../wishlist";
import { auctions } from "./tables";

function requireDuration({ catalog }: Turn, seconds: number): void {
  const { min_seconds: min, max_seconds: max } = catalog.settings.market.auctions;
  if (seconds < min || seconds > max)
    throw new Refusal("invalid_duration", `seconds must be from ${min} to ${max}, not ${seconds}.`);
}

export const startAuction = playerCommand({
  name: "auction",
  input: auctionRequest,
  async run(turn, { asset, amount, currency, startPrice, buyNow = null, seconds, maxTaxPercent }) {
    const { tx, catalog, now, player } = turn;
    const { tax_percent: taxPercent, auctions: settings } = catalog.settings.market;
    await requireTradable(turn, asset);
    requireAsset(catalog, currency);
    requirePrice(startPrice, currency, "startPrice");
    if (buyNow !== null) requirePrice(buyNow, currency, "buyNow");
    if (buyNow !== null && buyNow < startPrice)
      throw new Refusal("invalid_price", "buyNow must not be below startPrice.");
    requireDuration(turn, seconds);
    if (taxPercent > (maxTaxPercent ?? Infinity))
      throw new Refusal("terms_changed", `The tax on this auction is ${taxPercent} %.`);
    await lockDealers(tx, player);
    await requireNotWithheld(tx, player, asset);
    await countTransaction(turn);
    await requireRoomToSell(turn);

    const { id } = onlyRow(
      await tx
        .insert(auctions)
        .values({
          player,
          assetId: assetIdOf(asset),
          market: marketOf(asset),
          amount,
          currency,
          startPrice,
          price: startPrice,
          buyNow,
          taxPercent,
          raisePercent: settings.min_raise_percent,
          extendSeconds: settings.extend_seconds,
          createdAt: now,
          endsAt: addMs(now, seconds * 1000),
        })
        .returning({ id: auctions.id }),
    );
    await setAside(turn, "auction", { player, asset, amount, detail: { auction: id } });

    const terms = { asset, amount, currency, price: startPrice };
    const wishers = await claimWishers(turn, { asset, unitPrice: startPrice / amount, currency });
    const alerts = wishers.map((wisher) => ({
      ...terms,
      player: wisher,
      kind: "wish_auctioned" as const,
      other: player,
      auction: id,
    }));
    await notify(turn, alerts, { auction: id });
    return { id };
  },
});
