import { Amount } from "@/components/cards/amount";
import { PlayerLink, withoutTitle } from "@/components/players/player-link";
import { pageContext } from "@/components/shell/page-context";
import { Section } from "@/components/ui/page";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import type { Player } from "@/lib/core/players/queries";
import { maySeeProfile } from "@/lib/core/players/visibility";
import { lastSales } from "@/lib/features/market/last-sales";
import type { Asset, Currency } from "@/lib/platform/base/asset";

interface Props {
  asset: Asset;
  currency: Currency;
  /** False for a secret card that the viewer has not found: its sales would tell who has. */
  withNames: boolean;
}

export async function LastSales({ asset, currency, withNames }: Props) {
  const [{ db, now, t, format, catalog, when }, viewer] = await Promise.all([
    pageContext(),
    currentViewer(),
  ]);
  const sales = await lastSales(db, asset, currency);
  const dealer = (player: Player | undefined) =>
    player && maySeeProfile(catalog, viewer, player) ? (
      <PlayerLink player={withoutTitle(player)} />
    ) : (
      <span className="text-muted italic">{t("inspection.privateFinder")}</span>
    );
  return (
    <Section title={t("itemPage.lastSales")}>
      {sales.length === 0 ? (
        <p className="text-muted">{t("itemPage.neverSold")}</p>
      ) : (
        <ol className="item-rows">
          {sales.map(({ id, amount, unitPrice, createdAt, seller, buyer }) => (
            <li key={id}>
              <span>
                {withNames &&
                  t.rich("itemPage.soldTo", {
                    seller: () => dealer(seller),
                    buyer: () => dealer(buyer),
                  })}
              </span>
              <time dateTime={createdAt.toISOString()} title={when(createdAt)}>
                {format.relativeTime(Math.min(+createdAt, +now), now)}
              </time>
              <span>
                {amount > 1 && <small>{format.number(amount)} × </small>}
                <Amount currency={currency} value={unitPrice} />
              </span>
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}
