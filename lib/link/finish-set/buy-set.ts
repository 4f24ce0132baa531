import { setPurchaseRequest, type SeenLine } from "@/lib/contracts/protocol/sets";
import { holdingsOf } from "@/lib/core/binder/queries";
import { playerCommand, type PlayerTurn } from "@/lib/core/ledger/command";
import { lockDealers } from "@/lib/core/players/lock-players";
import { buyListings } from "@/lib/features/market/buy-listing";
import { findListing } from "@/lib/features/market/offers";
import { buyArticles } from "@/lib/features/shop/buy-from-shop";
import { splitCard } from "@/lib/platform/base/asset";
import { isRefusal, Refusal, type RefusalCode } from "@/lib/platform/base/refusal";
import { together } from "@/lib/platform/db/pipeline";
import { missingCards } from "./missing-cards";

/** Each of these means that a line can no longer be had at its price, so a new plan is needed. */
const OUTDATED: readonly RefusalCode[] = [
  "offer_closed",
  "too_few_left",
  "counterparty_frozen",
  "not_for_sale",
];

function asPriceChange(error: unknown): never {
  if (!isRefusal(error) || !OUTDATED.includes(error.code)) throw error;
  throw new Refusal("price_changed", `${error.message} Read the plan again.`);
}

async function sellerOf(turn: PlayerTurn, { listing, asset }: SeenLine & { listing: number }) {
  const found = await findListing(turn, listing);
  if (found.asset !== asset)
    throw new Refusal("terms_changed", `Listing ${listing} does not sell "${asset}".`);
  return found.player;
}

const missingNow = async ({ tx, catalog, player }: PlayerTurn, collection: string) =>
  missingCards(catalog, collection, await holdingsOf(tx, player));

/** Refuses a card that was found meanwhile, so that a second tab cannot buy the set twice. */
async function requireMissing(turn: PlayerTurn, collection: string, lines: readonly SeenLine[]) {
  const missing = new Set((await missingNow(turn, collection)).map(({ id }) => id));
  for (const { asset } of lines) {
    if (!missing.delete(splitCard(asset)?.cardId ?? ""))
      throw new Refusal("terms_changed", `"${asset}" is not missing, or is named twice.`);
  }
}

async function buyLines(turn: PlayerTurn, collection: string, lines: readonly SeenLine[]) {
  const { tx, player } = turn;
  const listed = lines.flatMap(({ listing, ...line }) => (listing ? [{ ...line, listing }] : []));
  const fromShop = lines.filter(({ listing }) => listing === null);
  const sellers = await together(tx, ...listed.map((line) => sellerOf(turn, line)));
  // Everyone is locked in one step, because locking the buyer first could deadlock.
  await lockDealers(tx, player, ...sellers);
  await requireMissing(turn, collection, lines);
  const rows = [...(await buyListings(turn, listed)), ...(await buyArticles(turn, fromShop))];
  return { rows, missing: (await missingNow(turn, collection)).length };
}

/** Buys lines of a plan from the market and the shop, all or nothing. */
export const buySet = playerCommand({
  name: "set-purchase",
  input: setPurchaseRequest,
  run: (turn, { collection, lines }) => buyLines(turn, collection, lines).catch(asPriceChange),
});
