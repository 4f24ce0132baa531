import { and, eq, sql } from "drizzle-orm";
import { jobTurn } from "@/lib/core/ledger/command";
import type { Market } from "@/lib/platform/base/markets";
import { isRefusal } from "@/lib/platform/base/refusal";
import { workThrough } from "@/lib/platform/base/work-through";
import type { Context } from "@/lib/platform/db/context";
import { closeAuction } from "./auctions/close-auctions";
import { auctions } from "./auctions/tables";
import { returnListing, returnOrder } from "./close-offer";
import type { Scope } from "./scope";
import { listings, orders } from "./tables";

const ENDED_PER_RUN = 200;

/**
 * Ends the open offers for assets that a module has barred, and returns how many it found. It reads
 * every open offer of that market, so the module calls it only after its rules have changed.
 */
export async function endBarredOffers(
  context: Context,
  market: Market,
  isBarred: NonNullable<Scope["assetTest"]>,
): Promise<number> {
  const endings: (() => Promise<unknown>)[] = [];
  for (const [table, end] of [
    [listings, (id: number) => jobTurn(context, (turn) => returnListing(turn, id, "removed"))],
    [orders, (id: number) => jobTurn(context, (turn) => returnOrder(turn, id, "removed"))],
    [auctions, (id: number) => closeAuction(context, id)],
  ] as const) {
    const found = await context.db
      .select({ id: table.id })
      .from(table)
      .where(and(sql`state = 'open'`, eq(table.market, market), isBarred(sql`${table.assetId}`)))
      .limit(ENDED_PER_RUN);
    endings.push(
      ...found.map(
        ({ id }) =>
          () =>
            end(id),
      ),
    );
  }
  await workThrough(endings, endings.length, (end) =>
    end().catch((error: unknown) => {
      // Its owner or another instance got there first.
      if (!isRefusal(error)) throw error;
    }),
  );
  return endings.length;
}
