import { requireAsset } from "@/lib/content/catalog/catalog";
import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import { shownName } from "@/lib/core/players/names";
import { bidOnAmong } from "@/lib/features/market/auctions/bidder-queries";
import { browseAuctions } from "@/lib/features/market/auctions/browse-auctions";
import { buyNow } from "@/lib/features/market/auctions/buy-now";
import { findAuction } from "@/lib/features/market/auctions/find-auction";
import { bidsOf } from "@/lib/features/market/auctions/own-auctions";
import { placeBid } from "@/lib/features/market/auctions/place-bid";
import type { Auction } from "@/lib/features/market/auctions/read-auctions";
import { suggestMaxima } from "@/lib/features/market/auctions/suggestions";
import { noSuchOffer, offerClosed } from "@/lib/features/market/offers";
import type { Guide } from "@/lib/features/market/price-verdict";
import { moduleKindOf } from "@/lib/platform/base/asset";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "@/lib/platform/base/time";
import { moduleWarnings } from "./module-screens";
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
  type Visit,
} from "./screen";
import { bought } from "./shop";

// The game repeats the value of every /trigger to its operators and its console. So a maximum is
// never typed here: each button stands for one amount, and sends only its random ticket. No screen
// tells a player the maximum that they gave either, since whoever holds a server key can ask for
// any player's screens.

const pathOf = (id: number) => `/market/auctions/${id}`;

export const toAuction = ({ t }: Visit, id: number) =>
  goTo(t("menus.auctions.see"), "auction", { id });

const TIME_UNITS = [
  ["days", DAY_MS],
  ["hours", HOUR_MS],
  ["minutes", MINUTE_MS],
] as const;

/** Rounded down, so that nobody counts on time that they do not have. */
function timeLeft({ t, context }: Visit, { endsAt }: Auction): string {
  const ms = Math.max(0, endsAt.getTime() - context.now().getTime());
  const [unit, size] = TIME_UNITS.find(([, one]) => ms >= 2 * one) ?? (["seconds", 1000] as const);
  return t(`menus.auctions.left.${unit}`, { count: Math.floor(ms / size) });
}

const takesBids = ({ state, isClosing }: Auction) => state === "open" && !isClosing;

/** A row for each auction that still takes bids. `from` is the step of a module's list. */
export async function auctionRows(
  visit: Visit,
  found: readonly Auction[],
  { withStanding, from }: { withStanding?: boolean; from?: string },
) {
  const { t, item, sum, player } = visit;
  await visit.learn(found);
  return found.filter(takesBids).map((one) => {
    const standing = one.leader?.uuid === player ? "leading" : "outbid";
    const parts = [item(one.asset, one.amount), sum(one.price, one.currency), timeLeft(visit, one)];
    if (withStanding) parts.push(t(`menus.auctions.marks.${standing}`));
    return goTo(parts.join(" · "), "auction", { id: one.id, from });
  });
}

export const auctions: ScreenOf<"auctions"> = async (visit, { filter }) => {
  const { t, catalog, context, player } = visit;
  const [{ db }, now, paging] = [context, context.now(), { limit: MAX_ROWS + 1 }];
  const isMine = filter === "mine";
  const found: { rows: Auction[] } = isMine
    ? await bidsOf(db, catalog, now, player, paging)
    : await browseAuctions(db, catalog, now, paging);
  const rows = await auctionRows(visit, found.rows, { withStanding: isMine });
  return {
    title: t(`menus.auctions.${filter}`),
    lines: [rows.length === 0 ? t(`menus.auctions.empty.${filter}`) : await fundsLine(visit)],
    rows,
    buttons: [
      onSite(visit, isMine ? "/market/mine" : "/market/auctions"),
      backTo(visit, "market", {}),
    ],
  };
};

/** The lines and the buttons that depend on the player's part in an auction. */
async function partIn(visit: Visit, found: Auction, guide: Guide) {
  const { t, sum, context, player } = visit;
  const { id, amount, currency, minBid, buyNow: price } = found;
  const page = onSite(visit, pathOf(id));
  if (found.seller.uuid === player) return { lines: [t("menus.auctions.own")], buttons: [page] };
  if (found.leader?.uuid === player) {
    const raise = { ...page, label: t("menus.auctions.raise") };
    return { lines: [`<green>${t("menus.auctions.leading")}`], buttons: [raise] };
  }
  const hasBid = (await bidOnAmong(context.db, player, [id])).length > 0;
  const maxima = suggestMaxima(minBid, currency);
  const warnings = [...maxima, price ?? 0].flatMap((offered) =>
    priceWarning(visit, { amount, price: offered, currency }, guide, "far-above"),
  );
  const buttons = maxima.map((max) =>
    commitTo(t("menus.auctions.bid", { sum: sum(max, currency) }), "bid", { auction: id, max }),
  );
  if (price !== null) {
    const label = t("menus.auctions.buyNow", { sum: sum(price, currency) });
    buttons.push(commitTo(label, "buyAuction", { auction: id, price }));
  }
  return {
    lines: [
      ...(hasBid ? [`<red>${t("menus.auctions.outbid")}`] : []),
      ...warnings.slice(0, 1),
      await fundsLine(visit),
      `<gray>${t("menus.auctions.rule")}`,
    ],
    buttons: [...buttons, { ...page, label: t("menus.auctions.otherAmount") }],
  };
}

async function requireAuction({ context, learn }: Visit, id: number) {
  const found = (await findAuction(context.db, context.now(), id)) ?? noSuchOffer();
  await learn([found]);
  return found;
}

export const auction: ScreenOf<"auction"> = async (visit, { id, from }) => {
  const { t, item, lore, sum, catalog } = visit;
  const found = await requireAuction(visit, id);
  const { asset, amount, price, currency, bids } = found;
  if (!takesBids(found)) throw offerClosed();
  requireAsset(catalog, currency);
  const { guide, usualLines } = await guideForBuyer(visit, { asset, amount, currency });
  const { lines, buttons } = await partIn(visit, found, guide);
  return {
    title: item(asset, amount),
    lines: [
      // A card's name says what it is. Two of a module's items may differ only by their lore.
      ...(moduleKindOf(asset) ? lore(asset) : []),
      t("menus.market.seller", { seller: escapeMarkup(shownName(found.seller)) }),
      t("menus.auctions.standing", {
        sum: sum(price, currency),
        bids,
        left: timeLeft(visit, found),
      }),
      ...usualLines,
      ...(await moduleWarnings(visit, asset)),
      ...lines,
    ],
    buttons: [...buttons, backToList(visit, from, backTo(visit, "auctions", { filter: "ending" }))],
  };
};

export const bid: ScreenOf<"bid"> = async (visit, terms) => {
  const { t, item, sum, run } = visit;
  const { leading, price } = await run(placeBid, terms);
  const { id, asset, amount, currency } = await requireAuction(visit, terms.auction);
  const outcome = t(`menus.auctions.${leading ? "led" : "lost"}`, { sum: sum(price, currency) });
  return {
    title: item(asset, amount),
    lines: [`<${leading ? "green" : "red"}>${outcome}`],
    buttons: [toAuction(visit, id), backTo(visit, "auctions", { filter: "ending" })],
  };
};

export const buyAuction: ScreenOf<"buyAuction"> = async (visit, terms) =>
  bought(visit, await visit.run(buyNow, terms));
