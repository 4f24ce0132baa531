import { liveCatalog } from "@/lib/content/config/versions";
import { browseAuctions } from "@/lib/features/market/auctions/browse-auctions";
import { closeAuctions } from "@/lib/features/market/auctions/close-auctions";
import { placeBid } from "@/lib/features/market/auctions/place-bid";
import { startAuction } from "@/lib/features/market/auctions/start-auction";
import type { Asset } from "@/lib/platform/base/asset";
import { logFailure } from "@/lib/platform/base/log";
import { pickOne } from "@/lib/platform/base/random";
import { isRefusal } from "@/lib/platform/base/refusal";
import { addMs, DAY_MS, HOUR_MS, MINUTE_MS } from "@/lib/platform/base/time";
import { CAST, castMember, PLAYERS_ONLINE, type SimulatedPlayer } from "./cast";
import { give } from "./collecting";
import { attemptAs } from "./dealing";
import { askingPrice } from "./fair-prices";
import type { Stage } from "./stage";

const VISITOR = castMember(0);
/** The last two of the cast are a case for staff, and one of them is frozen. */
const REGULARS = CAST.slice(PLAYERS_ONLINE, -2);

const TURN_MS = 12_000;
const FEWEST_OPEN = 7;

interface Lot {
  asset: Asset;
  /** How long it still has to run. For one that is over, this is negative. */
  leftMs: number;
  /** Each bidder's maximum, as a share of the item's usual price. With none, it has a buy-now price. */
  maxima: number[];
  /** The visitor sells it, or gives the maximum at this place. */
  visitor?: "sells" | number;
}

const LOTS: Lot[] = [
  { asset: "card:ocean_axolotl", leftMs: -2 * DAY_MS, maxima: [0.6, 0.8, 1.1], visitor: 2 },
  { asset: "card:nature_panda", leftMs: -DAY_MS, maxima: [0.7, 1, 0.9], visitor: "sells" },
  { asset: "card:nether_wither", leftMs: -5 * HOUR_MS, maxima: [0.6, 0.9, 1.2], visitor: 1 },
  { asset: "holo:ocean_axolotl", leftMs: 3 * MINUTE_MS, maxima: [0.45, 0.6, 0.52, 0.7] },
  { asset: "card:nether_wither", leftMs: 8 * MINUTE_MS, maxima: [0.5, 0.7], visitor: 0 },
  { asset: "card:monstres_creeper", leftMs: 25 * MINUTE_MS, maxima: [0.5, 0.9], visitor: 1 },
  { asset: "holo:nature_fox", leftMs: 2 * HOUR_MS, maxima: [0.5, 0.65], visitor: "sells" },
  { asset: "pack:nature_pack", leftMs: 5 * HOUR_MS, maxima: [] },
  { asset: "card:end_ender_dragon", leftMs: 20 * HOUR_MS, maxima: [0.45, 0.55, 0.7] },
  { asset: "holo:nature_panda", leftMs: 2 * DAY_MS, maxima: [] },
];

async function sell(
  stage: Stage,
  seller: SimulatedPlayer,
  asset: Asset,
  ms: number,
  buyNow: boolean,
) {
  const usual = askingPrice(stage, asset);
  await give(stage, seller, asset, 1);
  const auction = await attemptAs(stage, seller, startAuction, {
    ...{ asset, amount: 1, currency: "dust", seconds: ms / 1000 },
    startPrice: Math.ceil(usual * 0.4),
    buyNow: buyNow ? Math.ceil(usual * 1.2) : null,
  });
  return auction && { id: auction.id, usual };
}

async function bid(stage: Stage, bidder: SimulatedPlayer, auction: number, max: number) {
  await give(stage, bidder, "dust", max);
  await attemptAs(stage, bidder, placeBid, { auction, max });
}

/** Each lot starts an hour ago, or an hour before its end, and takes a bid every few minutes. */
async function stageLot(stage: Stage, { asset, leftMs, maxima, visitor }: Lot): Promise<void> {
  const { now, random } = stage.context;
  let offsetMs = Math.min(leftMs, 0) - HOUR_MS;
  const earlier = { ...stage, context: { ...stage.context, now: () => addMs(now(), offsetMs) } };
  const first = random(REGULARS.length - maxima.length);
  const [regular = VISITOR, ...bidders] = REGULARS.slice(first);
  const seller = visitor === "sells" ? VISITOR : regular;
  const lot = await sell(earlier, seller, asset, leftMs - offsetMs, maxima.length === 0);
  if (!lot) return;
  for (const [place, share] of maxima.entries()) {
    offsetMs += 4 * MINUTE_MS + random(8 * MINUTE_MS);
    const bidder = (place !== visitor && bidders[place]) || VISITOR;
    await bid(earlier, bidder, lot.id, Math.ceil(lot.usual * share));
  }
  offsetMs = Math.min(leftMs, 0);
  await closeAuctions(earlier.context);
}

/** Leaves the visitor an auction won, one lost and one sold, and open ones in every state. */
export async function stageAuctions(stage: Stage): Promise<void> {
  for (const lot of LOTS) await stageLot(stage, lot);
}

/** Someone bids on one of the auctions that end soonest, or starts one if few are left. */
async function playTurn(stage: Stage): Promise<void> {
  const { context, catalog } = stage;
  const { db, now, random } = context;
  const { rows } = await browseAuctions(db, catalog, now(), { currency: "dust" });
  const player = pickOne(random, REGULARS);
  if (rows.length < FEWEST_OPEN) {
    const cards = [...catalog.cards.values()].filter(({ secret }) => !secret);
    const ms = pickOne(random, [5, 15, 60]) * MINUTE_MS;
    await sell(stage, player, `card:${pickOne(random, cards).id}`, ms, random(2) === 0);
    return;
  }
  // Nobody bids above the usual price, so a visitor who wants the item can win it.
  const cheap = rows.filter((one) => one.minBid <= one.amount * askingPrice(stage, one.asset));
  if (cheap.length === 0) return;
  const { id, minBid, leader, seller } = pickOne(random, cheap.slice(0, 3));
  if (player.uuid === leader?.uuid || player.uuid === seller.uuid) return;
  await bid(stage, player, id, minBid + random(Math.ceil(minBid / 10)));
}

/** Has the simulated players go on selling and bidding. Returns a function that stops them. */
export function keepBidding({ context, server }: Omit<Stage, "catalog">) {
  let playing: Promise<void> | undefined;
  const timer = setInterval(() => {
    playing ??= liveCatalog(context.db)
      .then((catalog) => playTurn({ context, server, catalog }))
      .catch((error: unknown) => {
        if (!isRefusal(error)) logFailure("simulating a bid", error);
      })
      .finally(() => (playing = undefined));
  }, TURN_MS);
  return async () => {
    clearInterval(timer);
    await playing;
  };
}
