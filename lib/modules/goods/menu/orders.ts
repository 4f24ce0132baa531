import { sum as total } from "@/module-kit/shared";
import {
  fillOrders,
  fundsLine,
  loadPriceGuide,
  onSite,
  orderBook,
  planFills,
  priceWarning,
  requireAsset,
  vaultContents,
} from "@/module-kit/site";
import type { Order, Screen, Visit } from "@/module-kit/site";
import { goodsInVault } from "../custody/vault";
import { searchOrders } from "../market/search";
import { backTo, commitTo, depositButton, goTo, toHall } from "./buttons";
import { filterFor } from "./hall";
import type { Terms } from "./steps";

export const orderLabel = ({ t, item, sum }: Visit, order: Order) =>
  t("goods.menu.orders.row", {
    item: item(order.asset, order.amount - order.filled),
    sum: sum(order.price, order.currency),
  });

/** Other players' orders. Those that the player can fill from their vault come first. */
export async function orders(visit: Visit): Promise<Screen> {
  const { t, catalog, context, player } = visit;
  const [{ db }, now] = [context, context.now()];
  const filter = { ...(await filterFor(visit)), exceptBuyer: player };
  const items = (await goodsInVault(db, player)).map(({ asset }) => asset);
  // The vault may hold another group's goods, and those can be sold from here too.
  const fillable = await searchOrders(db, catalog, now, { ...filter, items, group: undefined });
  const others = await searchOrders(db, catalog, now, filter);
  const found = [...fillable.rows, ...others.rows.filter(({ asset }) => !items.includes(asset))];
  await visit.learn(found);
  return {
    title: t("goods.menu.orders.title"),
    lines: [t(found.length === 0 ? "goods.menu.orders.empty" : "goods.menu.orders.intro")],
    rows: found.map((one) => {
      const mark = items.includes(one.asset) ? ` <green>${t("goods.menu.orders.owned")}` : "";
      const { asset, currency } = one;
      return goTo(orderLabel(visit, one) + mark, "order", { asset, currency });
    }),
    buttons: [onSite(visit, "/market/goods/orders"), backTo(visit, "hall", {})],
  };
}

/** What the orders for one item would pay for all the player's copies, and for a single one. */
export async function order(visit: Visit, { asset, currency }: Terms<"order">): Promise<Screen> {
  const { t, item, lore, sum, catalog, context, player: seller } = visit;
  const [{ db }, now] = [context, context.now()];
  requireAsset(catalog, currency);
  const book = await orderBook(db, now, { asset, currency, seller });
  const owned = (await vaultContents(db, seller)).get(asset) ?? 0;
  const wanted = total(book.map(({ amount, filled }) => amount - filled));
  const most = Math.min(owned, wanted);
  const sales = (most > 1 ? [most, 1] : most === 1 ? [1] : []).map((amount) => {
    const fills = planFills(book, amount);
    const price = total(fills.map((fill) => fill.price));
    const minReceived = price - total(fills.map((fill) => fill.tax));
    return { asset, amount, price, currency, minReceived };
  });
  const guide = (await loadPriceGuide(db, catalog, now, [asset]))(asset, currency);
  await visit.learn([{ asset }]);
  const [best] = book;
  return {
    title: item(asset),
    lines: [
      ...lore(asset),
      best
        ? t("goods.menu.orders.wanted", { count: wanted, sum: sum(best.price, currency) })
        : t("goods.menu.orders.gone"),
      owned > 0 ? t("menus.vault.held", { count: owned }) : t("goods.menu.orders.noneOwned"),
      ...sales.flatMap((sale) => priceWarning(visit, sale, guide, "far-below")).slice(0, 1),
    ],
    buttons: [
      ...sales.map((sale) => {
        const figures = { count: sale.amount, sum: sum(sale.minReceived, currency) };
        return commitTo(t("goods.menu.orders.fill", figures), "fill", sale);
      }),
      ...(best && owned < wanted ? depositButton(visit) : []),
      backTo(visit, "orders", {}),
    ],
  };
}

export async function fill(visit: Visit, terms: Terms<"fill">): Promise<Screen> {
  const { t, item, sum, run } = visit;
  const { received } = await run(fillOrders, terms);
  await visit.learn([terms]);
  const sold = { item: item(terms.asset, terms.amount), sum: sum(received, terms.currency) };
  return {
    title: t("goods.menu.orders.title"),
    lines: [t("menus.sell.sold", sold), await fundsLine(visit)],
    buttons: [goTo(t("goods.menu.orders.others"), "orders", {}), toHall(visit)],
  };
}
