import { categoryName, ITEM_CATEGORIES } from "@/module-kit/items";
import type { Asset } from "@/module-kit/shared";
import { auctionRows, coreButtons, fundsLine, MAX_ROWS, onSite } from "@/module-kit/site";
import type { Listing, Screen, Visit } from "@/module-kit/site";
import { groupOf } from "../custody/servers";
import { whyNotDeliverable } from "../custody/waiting";
import { searchAuctions, searchListings } from "../market/search";
import { backTo, canDo, depositButton, goTo, toOwnGoods } from "./buttons";
import { countByCategory } from "./count-listings";
import { writeStep, type Terms } from "./steps";

/** The menu lists only what can reach this server. One row too many says that a list is cut short. */
export const filterFor = async ({ context, server }: Visit) => ({
  group: await groupOf(context.db, server.id),
  limit: MAX_ROWS + 1,
});

export const sellButton = (label: string) => ({
  ...coreButtons.goTo(label, "sell", {}),
  showsHand: true,
});

export async function hall(visit: Visit): Promise<Screen> {
  const { t } = visit;
  return {
    title: t("goods.module.name"),
    lines: [await fundsLine(visit)],
    buttons: [
      goTo(t("goods.menu.hall.buy"), "categories", {}),
      ...(canDo(visit, "sell") ? [sellButton(t("menus.sell.title"))] : []),
      goTo(t("goods.menu.orders.title"), "orders", {}),
      ...depositButton(visit),
      toOwnGoods(visit),
      goTo(t("goods.menu.offers.title"), "offers", {}),
      coreButtons.backTo(visit, "home", {}),
    ],
  };
}

export async function categories(visit: Visit): Promise<Screen> {
  const { t, locale } = visit;
  const counts = await countByCategory(visit, (await filterFor(visit)).group);
  const rows = ITEM_CATEGORIES.flatMap((category) => {
    const [name, count] = [categoryName(category, locale), counts.get(category)];
    if (!count) return [];
    return [goTo(t("goods.menu.listings.category", { name, count }), "listings", { category })];
  });
  return {
    title: t("goods.menu.hall.buy"),
    lines: rows.length === 0 ? [t("menus.market.empty")] : [],
    rows,
    buttons: [
      ...(rows.length > 0 ? [goTo(t("menus.market.all"), "listings", {})] : []),
      goTo(t("menus.auctions.ending"), "auctions", {}),
      onSite(visit, "/market/goods"),
      backTo(visit, "hall", {}),
    ],
  };
}

export const listingLabel = ({ item, sum }: Visit, { asset, amount, price, currency }: Listing) =>
  `${item(asset, amount)} · ${sum(price, currency)}`;

export async function listings(visit: Visit, { category }: Terms<"listings">): Promise<Screen> {
  const { t, locale, catalog, context, player } = visit;
  const filter = { ...(await filterFor(visit)), category };
  const { rows } = await searchListings(context.db, catalog, context.now(), filter);
  await visit.learn(rows);
  const from = writeStep("listings", { category });
  return {
    title: category ? categoryName(category, locale) : t("menus.market.all"),
    lines: [rows.length === 0 ? t("menus.market.empty") : await fundsLine(visit)],
    rows: rows.map((row) =>
      row.seller.uuid === player
        ? goTo(listingLabel(visit, row), "ownListing", { id: row.id })
        : coreButtons.goTo(listingLabel(visit, row), "listing", { id: row.id, from }),
    ),
    buttons: [
      onSite(visit, `/market/goods${category ? `?category=${category}` : ""}`),
      backTo(visit, "categories", {}),
    ],
  };
}

export async function auctions(visit: Visit): Promise<Screen> {
  const { t, catalog, context } = visit;
  const found = await searchAuctions(context.db, catalog, context.now(), await filterFor(visit));
  const rows = await auctionRows(visit, found.rows, { from: writeStep("auctions", {}) });
  return {
    title: t("menus.auctions.ending"),
    lines: [rows.length === 0 ? t("menus.auctions.empty.ending") : await fundsLine(visit)],
    rows,
    buttons: [
      coreButtons.goTo(t("menus.auctions.mine"), "auctions", { filter: "mine" }),
      backTo(visit, "categories", {}),
    ],
  };
}

/** Says, before a player pays for an item, that this server could not hand it to them. */
export async function warnBuyer({ t, context, server }: Visit, asset: Asset): Promise<string[]> {
  const obstacle = (await whyNotDeliverable(context.db, server.id, [asset])).get(asset);
  return obstacle ? [`<red>${t(`goods.menu.obstacles.${obstacle}`)}`] : [];
}
