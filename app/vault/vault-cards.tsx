import { itemName } from "@/components/cards/item-name";
import { CornerBadge, ItemTile } from "@/components/cards/item-tile";
import { searchShelf } from "@/components/shelf/search-shelf";
import { pageContext, vaultFor } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { QueryLink } from "@/components/ui/query-link";
import type { SearchParams } from "@/components/ui/search-params";
import { ChosenItem } from "@/components/vault/chosen-item";
import { findOpenable, inCatalogOrder } from "@/lib/content/catalog/catalog";
import { lastOpeningGains } from "@/lib/core/ledger/queries";
import type { Player } from "@/lib/core/players/queries";
import { splitItem, type Asset } from "@/lib/platform/base/asset";
import { sum } from "@/lib/platform/base/lists";
import { CardActions } from "./card-actions";

interface Props {
  player: Player;
  searchParams: SearchParams;
}

/** The cards that a player is free to spend. Choosing one offers to sell, trade or recycle it. */
export async function VaultCards({ player, searchParams }: Props) {
  const { db, t, catalog, view } = await pageContext();
  const [vault, latest, { card: asked }] = await Promise.all([
    vaultFor(player.uuid),
    lastOpeningGains(db, player.uuid),
    searchParams,
  ]);
  const held = (asset: Asset) => vault.get(asset) ?? 0;
  // The last opening comes first, for a player who closed the page before seeing all of it.
  const cards = inCatalogOrder(catalog, vault)
    .map(([asset]) => asset)
    .filter((asset) => splitItem(asset) && !findOpenable(catalog, asset))
    .sort((a, b) => Number(latest.has(b)) - Number(latest.has(a)));
  const { shown, controls } = await searchShelf(cards, searchParams);
  const chosen = cards.find((asset) => asset === asked);
  return (
    <section className="grid grid-cols-1 gap-3">
      <div className="flex items-center gap-2 max-sm:[&>a]:px-2.5">
        <div className="min-w-0 flex-1">
          <h2 className="font-sans text-lg leading-tight font-extrabold">{t("vault.cards")}</h2>
          <p className="text-sm leading-tight text-muted">
            {t("vault.copies", { count: sum(cards.map(held)) })}
          </p>
        </div>
        <Link href="/vault/game" className="button">
          {t("deliveries.withdraw")}
        </Link>
        <Link href="/shop/recycling" className="button">
          {t("vault.recycle")}
        </Link>
      </div>
      {cards.length === 0 ? (
        <p className="panel p-4 text-sm text-muted">{t("vault.noCards")}</p>
      ) : (
        <>
          {controls.filters}
          <ul className="panel tiles px-3 py-4 empty:hidden sm:p-5">
            {shown.map((asset) => (
              <li key={asset}>
                <QueryLink
                  set={{ card: asset }}
                  replace
                  className="block transition-transform hover:-translate-y-1"
                >
                  <ItemTile item={view(asset)} count={held(asset) > 1 ? held(asset) : undefined}>
                    {latest.has(asset) && <CornerBadge>{t("vault.lastOpening")}</CornerBadge>}
                  </ItemTile>
                </QueryLink>
              </li>
            ))}
          </ul>
          {controls.footer}
        </>
      )}
      {typeof asked === "string" && (
        <ChosenItem
          param="card"
          asset={asked}
          name={chosen ? itemName(view(chosen), t("common.holo")) : null}
        >
          {chosen && <CardActions player={player} asset={chosen} />}
        </ChosenItem>
      )}
    </section>
  );
}
