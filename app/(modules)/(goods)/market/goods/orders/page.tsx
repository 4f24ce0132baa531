import { Plus } from "lucide-react";
import { z } from "zod";
import { FillDialog } from "@/components/modules/goods/market/deal-dialogs";
import { NothingFound } from "@/components/modules/goods/market/nothing-found";
import { OrderRows } from "@/components/modules/goods/market/order-rows";
import { readQuery } from "@/components/modules/goods/market/read-query";
import { Shelves } from "@/components/modules/goods/market/shelves";
import { goodsQuery, searchOrders } from "@/lib/modules/goods/market/search";
import { CursorPager } from "@/module-kit/market";
import {
  moduleOrNotFound,
  pageContext,
  vaultFor,
  visitorOrSignIn,
  type SearchParams,
} from "@/module-kit/pages";
import { idField } from "@/module-kit/shared";
import { Checkbox, Link } from "@/module-kit/ui";

const querySchema = goodsQuery.extend({
  mine: z.stringbool().optional(),
  after: idField.optional(),
});

export default async function GoodsOrdersPage({ searchParams }: { searchParams: SearchParams }) {
  moduleOrNotFound("goods");
  const player = (await visitorOrSignIn())?.player?.uuid;
  const given = await searchParams;
  const query = readQuery(querySchema, given);
  const [{ db, now, t, catalog }, vault] = await Promise.all([pageContext(), vaultFor(player)]);
  const held = [...vault.keys()];
  const fillable = player && query.mine ? { items: held, exceptBuyer: player } : {};
  const { rows, next } = await searchOrders(db, catalog, now, { ...query, ...fillable });
  const toFill = held.find((asset) => asset === given.fill && asset.startsWith("goods:"));
  return (
    <Shelves
      query={query}
      fields={
        player && <Checkbox name="mine" label={t("filters.mine")} defaultChecked={query.mine} />
      }
    >
      {rows.length === 0 ? (
        <NothingFound query={query} what="orders" />
      ) : (
        <>
          <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
            <p className="flex-1 basis-64 text-sm text-muted">{t("goods.pages.ordersLead")}</p>
            <Link href="/market/goods/orders/new" className="button border-accent text-accent">
              <Plus size={16} /> {t("market.orderTitle")}
            </Link>
          </div>
          <OrderRows rows={rows} player={player} />
        </>
      )}
      <CursorPager next={next} />
      {player && toFill && <FillDialog asset={toFill} player={player} />}
    </Shelves>
  );
}
