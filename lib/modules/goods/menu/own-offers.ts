import { Refusal } from "@/module-kit/shared";
import { cancelListing, cancelOrder, findListing, findOrder, fundsLine } from "@/module-kit/site";
import { MAX_ROWS, onSite, requireAsset, type Screen, type Visit } from "@/module-kit/site";
import { searchListings, searchOrders } from "../market/search";
import { backTo, claimButton, commitTo, goTo } from "./buttons";
import { listingLabel } from "./hall";
import { orderLabel } from "./orders";
import type { Terms } from "./steps";

export async function offers(visit: Visit): Promise<Screen> {
  const { t, catalog, context, player } = visit;
  const [{ db }, now, limit] = [context, context.now(), MAX_ROWS + 1];
  const listed = (await searchListings(db, catalog, now, { seller: player, limit })).rows;
  const ordered = (await searchOrders(db, catalog, now, { buyer: player, limit })).rows;
  await visit.learn([...listed, ...ordered]);
  const rows = [
    ...listed.map((one) => {
      const label = t("goods.menu.offers.selling", { offer: listingLabel(visit, one) });
      return goTo(label, "ownListing", { id: one.id });
    }),
    ...ordered.map((one) => {
      const label = t("goods.menu.offers.buying", { offer: orderLabel(visit, one) });
      return goTo(label, "ownOrder", { id: one.id });
    }),
  ];
  return {
    title: t("goods.menu.offers.title"),
    lines: rows.length === 0 ? [t("goods.menu.offers.empty")] : [],
    rows,
    buttons: [onSite(visit, "/market/mine"), backTo(visit, "hall", {})],
  };
}

type Offer = Awaited<ReturnType<typeof findListing | typeof findOrder>>;

async function requireOwn({ catalog, player, learn }: Visit, offer: Offer) {
  if (offer.player !== player) throw new Refusal("not_found", "There is no such offer.");
  if (offer.state !== "open") throw new Refusal("offer_closed", "This offer has ended.");
  requireAsset(catalog, offer.currency);
  await learn([offer]);
}

export async function ownListing(visit: Visit, { id }: Terms<"ownListing">): Promise<Screen> {
  const { t, item, lore, sum, context } = visit;
  const found = await findListing({ tx: context.db }, id);
  await requireOwn(visit, found);
  const { asset, amount, price, tax, currency } = found;
  const sums = { sum: sum(price, currency), left: sum(price - tax, currency) };
  return {
    title: item(asset, amount),
    lines: [...lore(asset), t("menus.market.own"), t("menus.sell.proceeds", sums)],
    buttons: [
      commitTo(t("goods.menu.offers.takeBack"), "cancelListing", { id }),
      backTo(visit, "offers", {}),
    ],
  };
}

export async function ownOrder(visit: Visit, { id }: Terms<"ownOrder">): Promise<Screen> {
  const { t, item, lore, sum, context } = visit;
  const found = await findOrder({ tx: context.db }, id);
  await requireOwn(visit, found);
  const { asset, amount, filled, price, currency } = found;
  return {
    title: item(asset),
    lines: [
      ...lore(asset),
      t("goods.menu.offers.progress", { filled, amount, sum: sum(price, currency) }),
    ],
    buttons: [
      commitTo(t("goods.menu.offers.cancelOrder"), "cancelOrder", { id }),
      backTo(visit, "offers", {}),
    ],
  };
}

/** Ends a listing, and offers to send its stack on to the inventory. */
export async function takeBack(visit: Visit, { id }: Terms<"takeBack">): Promise<Screen> {
  const { t, item, context, run } = visit;
  await run(cancelListing, { id });
  const { asset, amount } = await findListing({ tx: context.db }, id);
  await visit.learn([{ asset }]);
  return {
    title: t("goods.menu.offers.title"),
    lines: [t("goods.menu.offers.takenBack", { item: item(asset, amount) })],
    buttons: claimButton(visit, t("goods.menu.vault.claimIt"), { asset, amount }),
  };
}

/** The same, from the menu, where the player expects a way back. */
export async function takeBackInMenu(visit: Visit, terms: Terms<"cancelListing">): Promise<Screen> {
  const screen = await takeBack(visit, terms);
  return { ...screen, buttons: [...screen.buttons, backTo(visit, "offers", {})] };
}

export async function endOrder(visit: Visit, terms: Terms<"cancelOrder">): Promise<Screen> {
  const { t, run } = visit;
  await run(cancelOrder, terms);
  return {
    title: t("goods.menu.offers.title"),
    lines: [t("goods.menu.offers.orderCancelled"), await fundsLine(visit)],
    buttons: [backTo(visit, "offers", {})],
  };
}
