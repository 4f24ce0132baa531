import { ItemTile } from "@/components/cards/item-tile";
import { WithdrawButton } from "@/components/deliveries/withdraw-button";
import { loadDealing } from "@/components/market/load-dealing";
import { SellButtons } from "@/components/market/sell-buttons";
import { cardPath, itemPath } from "@/components/players/paths";
import { pageContext } from "@/components/shell/page-context";
import { TradeCardButton } from "@/components/trades/trade-card-button";
import { Link } from "@/components/ui/link";
import { Messages } from "@/components/ui/messages";
import { withQuery } from "@/components/ui/query";
import { textOf } from "@/components/ui/styled-text";
import { findCard } from "@/lib/content/catalog/catalog";
import type { Player } from "@/lib/core/players/queries";
import { recyclablesIn } from "@/lib/features/recycling/recyclables";
import type { Asset } from "@/lib/platform/base/asset";

/** What a player can do with one card of their vault. */
export async function CardActions({ player, asset }: { player: Player; asset: Asset }) {
  const [{ t, catalog }, dealing] = await Promise.all([
    pageContext(),
    loadDealing(asset, player.uuid),
  ]);
  const { item, held } = dealing;
  const card = findCard(catalog, asset);
  const isRecyclable = recyclablesIn(catalog, new Map([[asset, held]])).length > 0;
  const search = { q: textOf(item.name), type: item.holo ? "holo" : "card" };
  return (
    <Messages only={["market", "inspection"]}>
      <div className="grid justify-items-center gap-3 [--zoom:3] [&>.tile>b]:text-xl">
        <ItemTile item={item} />
        <p className="text-sm text-muted">{t("market.inVault", { count: held })}</p>
        {card ? (
          <div className="grid w-full grid-cols-2 gap-2 [--zoom:2] *:first:col-span-2 [&>.button]:px-2">
            <SellButtons dealing={dealing} />
            <TradeCardButton item={item} />
            <WithdrawButton player={player.uuid} asset={asset} />
            {isRecyclable && (
              <Link href={`/shop/recycling${withQuery("", search)}`} className="button">
                {t("vault.recycle")}
              </Link>
            )}
            <Link href={itemPath(asset)} className="button">
              {t("vault.prices")}
            </Link>
            <Link href={cardPath(player, card, item.holo === true)} className="button">
              {t("vault.inBinder")}
            </Link>
          </div>
        ) : (
          <p className="text-center text-sm">{t("vault.retired")}</p>
        )}
      </div>
    </Messages>
  );
}
