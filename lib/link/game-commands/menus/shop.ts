import { holdingsOf } from "@/lib/core/binder/queries";
import { buyFromShop } from "@/lib/features/shop/buy-from-shop";
import { comingSoon, shopShelves, type Prices } from "@/lib/features/shop/rules";
import { CURRENCIES, moduleKindOf, type Asset, type Stack } from "@/lib/platform/base/asset";
import { Refusal } from "@/lib/platform/base/refusal";
import {
  backTo,
  commitTo,
  fundsLine,
  goTo,
  onSite,
  toHome,
  type ScreenOf,
  type Visit,
} from "./screen";
import { collectionOf, shelfRows } from "./shelves";
import { openButton, toVault } from "./vault";

const ANNOUNCED_AT_MOST = 3;

const onSale = async ({ catalog, context, player }: Visit, only?: Asset[]) =>
  shopShelves(catalog, await holdingsOf(context.db, player), context.now(), only);

const offersIn = (prices: Prices) =>
  CURRENCIES.flatMap((currency) => {
    const price = prices[currency];
    return price ? [{ currency, price }] : [];
  });

/** The screen that follows a purchase, from the shop or from another player. */
export async function bought(visit: Visit, { asset, amount }: Stack) {
  const { t, item } = visit;
  await visit.learn([{ asset }]);
  // The core's vault does not list the assets of modules, so lead straight to the item.
  const next = moduleKindOf(asset)
    ? [goTo(t("menus.bought.see"), "vaultItem", { asset })]
    : [...openButton(visit, asset), toVault(visit)];
  return {
    title: t("menus.bought.title"),
    lines: [t("menus.bought.line", { item: item(asset, amount) }), await fundsLine(visit)],
    buttons: [...next, toHome(visit)],
  };
}

export const shop: ScreenOf<"shop"> = async (visit, { collection }) => {
  const { t, item, sum, day } = visit;
  const articles = (await onSale(visit)).map(({ asset, prices, lastDay }) => {
    const sums = offersIn(prices).map(({ price, currency }) => sum(price, currency));
    const end = lastDay ? [t("menus.shop.ending", { day: day(lastDay) })] : [];
    const label = [item(asset), sums.join(" / "), ...end].join(" · ");
    return { asset, row: goTo(label, "article", { asset }) };
  });
  const soon = (collection ? [] : comingSoon(visit.catalog, visit.context.now()))
    .slice(0, ANNOUNCED_AT_MOST)
    .map(({ booster, sale }) =>
      t("menus.shop.starting", { item: item(booster.asset), day: day(sale.day) }),
    );
  const rows = shelfRows(visit, { to: "shop", collection }, articles);
  return {
    title: t("menus.shop.title"),
    lines: [await fundsLine(visit), ...(rows.length === 0 ? [t("menus.shop.empty")] : []), ...soon],
    rows,
    buttons: [
      onSite(visit, collection ? "/shop/cards" : "/shop"),
      backTo(visit, collection ? "shop" : "home", {}),
    ],
  };
};

export const article: ScreenOf<"article"> = async (visit, { asset }) => {
  const { t, item, lore, sum, day } = visit;
  const [found] = await onSale(visit, [asset]);
  if (!found) throw new Refusal("not_for_sale", "The shop does not sell this now.");
  const end = found.lastDay ? [t("menus.shop.lastDay", { day: day(found.lastDay) })] : [];
  const terms = { asset, amount: 1, contents: found.contents };
  return {
    title: item(asset),
    lines: [...lore(asset), ...end, await fundsLine(visit)],
    buttons: [
      ...offersIn(found.prices).map(({ price, currency }) =>
        commitTo(t("menus.buyFor", { sum: sum(price, currency) }), "buyArticle", {
          ...terms,
          price,
          currency,
        }),
      ),
      backTo(visit, "shop", { collection: collectionOf(visit, asset) }),
    ],
  };
};

export const buyArticle: ScreenOf<"buyArticle"> = async (visit, terms) =>
  bought(visit, await visit.run(buyFromShop, terms));
