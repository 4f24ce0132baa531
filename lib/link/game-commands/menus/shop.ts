import { holdingsOf } from "@/lib/core/binder/queries";
import { buyFromShop } from "@/lib/features/shop/buy-from-shop";
import { shopShelves, type Prices } from "@/lib/features/shop/rules";
import { CURRENCIES, type Asset, type Stack } from "@/lib/platform/base/asset";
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

const onSale = async ({ catalog, context, player }: Visit, only?: Asset[]) =>
  shopShelves(catalog, await holdingsOf(context.db, player), context.now(), only);

const offersIn = (prices: Prices) =>
  CURRENCIES.flatMap((currency) => {
    const price = prices[currency];
    return price ? [{ currency, price }] : [];
  });

/** The screen that follows a purchase, from the shop or from another player. */
export const bought = async (visit: Visit, { asset, amount }: Stack) => ({
  title: visit.t("menus.bought.title"),
  lines: [
    visit.t("menus.bought.line", { item: visit.item(asset, amount) }),
    await fundsLine(visit),
  ],
  buttons: [...openButton(visit, asset), toVault(visit), toHome(visit)],
});

export const shop: ScreenOf<"shop"> = async (visit, { collection }) => {
  const { t, item, sum } = visit;
  const articles = (await onSale(visit)).map(({ asset, prices }) => {
    const sums = offersIn(prices).map(({ price, currency }) => sum(price, currency));
    return { asset, row: goTo(`${item(asset)} · ${sums.join(" / ")}`, "article", { asset }) };
  });
  const rows = shelfRows(visit, { to: "shop", collection }, articles);
  return {
    title: t("menus.shop.title"),
    lines: [await fundsLine(visit), ...(rows.length === 0 ? [t("menus.shop.empty")] : [])],
    rows,
    buttons: [
      onSite(visit, collection ? "/shop/cards" : "/shop"),
      backTo(visit, collection ? "shop" : "home", {}),
    ],
  };
};

export const article: ScreenOf<"article"> = async (visit, { asset }) => {
  const { t, item, lore, sum } = visit;
  const [found] = await onSale(visit, [asset]);
  if (!found) throw new Refusal("not_for_sale", "The shop does not sell this now.");
  const terms = { asset, amount: 1, contents: found.contents };
  return {
    title: item(asset),
    lines: [...lore(asset), await fundsLine(visit)],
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
