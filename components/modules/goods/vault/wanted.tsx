import type { VaultGoods } from "@/lib/modules/goods/custody/vault";
import { searchOrders } from "@/lib/modules/goods/market/search";
import { pageContext } from "@/module-kit/pages";
import { Link, Section } from "@/module-kit/ui";
import { OrderRows } from "../market/order-rows";

const ORDERS_SHOWN = 4;

/** The latest buy orders that the player could fill at once. */
export async function Wanted({ player, held }: { player: string; held: VaultGoods[] }) {
  if (held.length === 0) return null;
  const { db, now, t, catalog } = await pageContext();
  const items = held.map(({ asset }) => asset);
  const filter = { items, exceptBuyer: player, limit: ORDERS_SHOWN };
  const { rows, next } = await searchOrders(db, catalog, now, filter);
  if (rows.length === 0) return null;
  return (
    <Section title={t("goods.pages.wanted")} className="@max-4xl:order-1">
      <OrderRows rows={rows} player={player} />
      {next && (
        <Link href="/market/goods/orders?mine=1" className="link justify-self-start text-sm">
          {t("goods.pages.allWanted")}
        </Link>
      )}
    </Section>
  );
}
