import { requireAsset } from "@/lib/content/catalog/catalog";
import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import { holdingsOf } from "@/lib/core/binder/queries";
import { shownName } from "@/lib/core/players/names";
import { requirePlayer } from "@/lib/core/players/queries";
import { buyListing } from "@/lib/features/market/buy-listing";
import { browseListings } from "@/lib/features/market/listing-queries";
import { findListing, offerClosed } from "@/lib/features/market/offers";
import { priceOfPart } from "@/lib/features/market/rules";
import { moduleButtons, moduleItemPage, moduleWarnings } from "./module-screens";
import { guideForBuyer, priceWarning } from "./price-warning";
import {
  backTo,
  backToList,
  commitTo,
  fundsLine,
  goTo,
  MAX_ROWS,
  onSite,
  type ScreenOf,
} from "./screen";
import { bought } from "./shop";
import { AUCTION_FILTERS, MARKET_FILTERS } from "./steps";

export const sellButton = (label: string) => ({ ...goTo(label, "sell", {}), showsHand: true });

export const marketHall: ScreenOf<"market"> = async (visit) => {
  const { t } = visit;
  return {
    title: t("menus.market.title"),
    lines: [await fundsLine(visit)],
    buttons: [
      ...MARKET_FILTERS.map((filter) => goTo(t(`menus.market.${filter}`), "listings", { filter })),
      ...AUCTION_FILTERS.map((filter) =>
        goTo(t(`menus.auctions.${filter}`), "auctions", { filter }),
      ),
      ...moduleButtons(visit, "market"),
      sellButton(t("menus.sell.title")),
      onSite(visit, "/market"),
      backTo(visit, "home", {}),
    ],
  };
};

export const listings: ScreenOf<"listings"> = async (visit, { filter, asset }) => {
  const { t, item, sum, catalog, context, player } = visit;
  // One row too many makes the screen say that its list is cut short.
  const { rows } = await browseListings(context.db, catalog, context.now(), {
    ...{ asset, limit: MAX_ROWS + 1, sort: asset ? "cheapest" : "newest" },
    type: filter === "packs" ? "pack" : undefined,
    missingFrom: filter === "missing" ? await holdingsOf(context.db, player) : undefined,
  });
  await visit.learn([...rows, { asset: asset ?? null }]);
  return {
    title: asset ? item(asset) : t(`menus.market.${filter}`),
    lines: [rows.length === 0 ? t("menus.market.empty") : await fundsLine(visit)],
    rows: rows.map(({ id, asset, amount, price, currency }) =>
      goTo(`${item(asset, amount)} · ${sum(price, currency)}`, "listing", { id }),
    ),
    buttons: [onSite(visit, "/market"), backTo(visit, "market", {})],
  };
};

export const listing: ScreenOf<"listing"> = async (visit, { id, from }) => {
  const { t, item, lore, sum, catalog, context, player } = visit;
  const [{ db }, now] = [context, context.now()];
  const { asset, amount, price, currency, ...found } = await findListing({ tx: db }, id);
  if (found.state !== "open" || found.expiresAt <= now) throw offerClosed();
  requireAsset(catalog, currency);
  await visit.learn([{ asset }]);
  const seller = escapeMarkup(shownName(await requirePlayer(db, found.player)));
  const { guide, usualLines } = await guideForBuyer(visit, { asset, amount, currency });
  const isOwn = found.player === player;
  const buy = commitTo(t("menus.buyFor", { sum: sum(price, currency) }), "buyListing", {
    listing: id,
    price,
    currency,
  });
  const one = { listing: id, amount: 1, price: priceOfPart({ amount, price }, 1), currency };
  const buyOne =
    found.divisible && amount > 1
      ? [commitTo(t("menus.buyOneFor", { sum: sum(one.price, currency) }), "buyListing", one)]
      : [];
  return {
    title: item(asset, amount),
    lines: [
      ...lore(asset),
      isOwn ? t("menus.market.own") : t("menus.market.seller", { seller }),
      ...usualLines,
      ...(await moduleWarnings(visit, asset)),
      ...(isOwn ? [] : priceWarning(visit, { amount, price, currency }, guide, "far-above")),
      await fundsLine(visit),
    ],
    buttons: [
      ...(isOwn
        ? [onSite(visit, "/market/mine")]
        : [buy, ...buyOne, ...moduleItemPage(visit, asset)]),
      backToList(visit, from, backTo(visit, "market", {})),
    ],
  };
};

export const purchase: ScreenOf<"buyListing"> = async (visit, terms) =>
  bought(visit, await visit.run(buyListing, terms));
