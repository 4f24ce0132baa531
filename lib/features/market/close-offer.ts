import { and, eq, inArray, lte, sql, type SQL } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { z } from "zod";
import { liveCatalog } from "@/lib/content/config/versions";
import { byIdRequest } from "@/lib/contracts/protocol/fields";
import { release } from "@/lib/core/escrow/moves";
import { notify } from "@/lib/core/inbox/notify";
import { jobTurn, playerCommand, type Turn } from "@/lib/core/ledger/command";
import { suspendedMarkets } from "@/lib/core/module-api/tradable";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { isRefusal } from "@/lib/platform/base/refusal";
import { workThrough } from "@/lib/platform/base/work-through";
import type { Context } from "@/lib/platform/db/context";
import { param, statement } from "@/lib/platform/db/statement";
import { findListing, findOrder, noSuchOffer, offerClosed } from "./offers";
import { listings, orders, type OfferState } from "./tables";

const EXPIRED_PER_RUN = 200;

const LISTING_NOTICES = {
  expired: "listing_expired",
  removed: "taken_down",
  recalled: "listing_recalled",
} as const;

const closeIfOpen = statement({
  takes: { id: param.bigint, state: param.text },
  gives: z.object({ amount: z.number() }),
  sql: ({ id, state }) =>
    sql`update listings set state = ${state} where id = ${id} and state = 'open' returning amount`,
});

/**
 * Closes an open listing, or refuses, and returns how many copies it still had. If a purchase, a
 * cancellation and the expiry race, only one of them succeeds.
 */
export async function closeListingRow(
  { tx }: Turn,
  id: number,
  state: OfferState,
): Promise<number> {
  const [closed] = await closeIfOpen(tx, { id, state });
  if (!closed) throw offerClosed();
  return closed.amount;
}

/** Ends a listing and returns its items to the vault. With `owner`, it must be that player's. */
export async function returnListing(
  turn: Turn,
  id: number,
  state: "cancelled" | "expired" | "removed" | "recalled",
  owner?: string,
) {
  const { player, asset } = await findListing(turn, id);
  if (owner && owner !== player) noSuchOffer();
  await lockPlayers(turn.tx, [player]);
  const amount = await closeListingRow(turn, id, state);
  const { operation } = await release(turn, {
    player,
    asset,
    amount,
    detail: { listing: id, state },
  });
  const notices =
    state === "cancelled" ? [] : [{ player, kind: LISTING_NOTICES[state], asset, amount }];
  await notify(turn, notices, { closedListing: id });
  return { player, operation };
}

/** Ends an order and returns its unspent funds to the vault. */
export async function returnOrder(
  turn: Turn,
  id: number,
  state: "cancelled" | "expired" | "removed" | "recalled",
  owner?: string,
) {
  const { player, asset, price, currency } = await findOrder(turn, id);
  if (owner && owner !== player) noSuchOffer();
  await lockPlayers(turn.tx, [player]);
  const [closed] = await turn.tx
    .update(orders)
    .set({ state })
    .where(and(eq(orders.id, id), eq(orders.state, "open")))
    .returning();
  if (!closed) throw offerClosed();
  const amount = closed.amount - closed.filled;
  const funds = { asset: currency, amount: amount * price };
  await release(turn, { ...funds, player, detail: { order: id, state } });
  if (state !== "cancelled") {
    const kind = state === "recalled" ? "order_recalled" : "order_expired";
    await notify(turn, [{ player, kind, asset, amount, currency, price: amount * price }]);
  }
}

export const cancelListing = playerCommand({
  name: "cancel-listing",
  input: byIdRequest,
  async run(turn, { id }) {
    await returnListing(turn, id, "cancelled", turn.player);
    return { id };
  },
});

export const cancelOrder = playerCommand({
  name: "cancel-order",
  input: byIdRequest,
  async run(turn, { id }) {
    await returnOrder(turn, id, "cancelled", turn.player);
    return { id };
  },
});

/**
 * Ends the offers that have expired. It also ends those that nobody can take: offers priced in
 * money while money is off, and offers for a module's asset while that module is off.
 */
export async function expireOffers(context: Context): Promise<void> {
  const { money } = (await liveCatalog(context.db)).settings;
  const suspended = await suspendedMarkets(context.db);
  const closings: ((turn: Turn) => Promise<unknown>)[] = [];
  for (const [table, price, close] of [
    [listings, listings.unitPrice, returnListing],
    [orders, orders.price, returnOrder],
  ] as const) {
    const openWhere = (condition: SQL, order: PgColumn) =>
      context.db
        .select({ id: table.id })
        .from(table)
        .where(and(eq(table.state, "open"), condition))
        .orderBy(order)
        .limit(EXPIRED_PER_RUN);
    // Two queries, so that each can use its own index. A single one would read every open offer.
    const due = [
      ...(await openWhere(lte(table.expiresAt, context.now()), table.expiresAt)),
      ...(money.enabled ? [] : await openWhere(eq(table.currency, "money"), price)),
      ...(suspended.length > 0 ? await openWhere(inArray(table.market, suspended), table.id) : []),
    ];
    for (const { id } of due) closings.push((turn) => close(turn, id, "expired"));
  }
  await workThrough(closings, closings.length, (closing) =>
    jobTurn(context, closing).catch((error: unknown) => {
      // A buyer or another instance got there first.
      if (!isRefusal(error)) throw error;
    }),
  );
}
