import { and, desc, eq, inArray, or, sql } from "drizzle-orm";
import { flowsOf } from "@/lib/core/ledger/flows";
import { isUndone, loadEntries, undone } from "@/lib/core/ledger/read-operations";
import { operations } from "@/lib/core/ledger/tables";
import { loadPlayers } from "@/lib/core/players/queries";
import type { Db } from "@/lib/platform/db/database";
import { loadChanges } from "./change-store";
import { otherThan, type Trade } from "./rules";
import { loadColumns } from "./store";
import { taxesOn } from "./sums";
import { isUnderWay, trades } from "./tables";

const TRADES_LISTED = 50;

/**
 * For each of these trades that staff reversed: when, and what it did to the player's things.
 */
async function loadReversals(db: Db, found: readonly Trade[], player: string) {
  const trade = sql`(${undone.detail}->>'trade')::bigint`.mapWith(Number);
  const initiators = found.map(({ initiator }) => initiator);
  const rows = await db
    .select({ id: operations.id, at: operations.createdAt, trade })
    .from(operations)
    .innerJoin(undone, isUndone)
    .where(
      and(
        inArray(operations.player, initiators),
        eq(operations.kind, "reversal"),
        inArray(
          trade,
          found.map(({ id }) => id),
        ),
      ),
    );
  const entriesOf = await loadEntries(
    db,
    rows.map(({ id }) => id),
  );
  return new Map(
    rows.map((row) => {
      const { gave, got } = flowsOf(player, entriesOf.get(row.id) ?? []);
      return [row.trade, { at: row.at, gave, got }];
    }),
  );
}

/** A player's trades as they see them, those under way first. With `id`, just that one. */
export async function tradesOf(db: Db, player: string, id?: number) {
  const found = await db
    .select()
    .from(trades)
    .where(
      and(
        or(eq(trades.initiator, player), eq(trades.partner, player)),
        id ? eq(trades.id, id) : undefined,
      ),
    )
    .orderBy(desc(isUnderWay), desc(trades.id))
    .limit(TRADES_LISTED);
  const ids = found.map((trade) => trade.id);
  const [columnOf, changesIn, reversals, playerOf] = await Promise.all([
    loadColumns(db, ids),
    loadChanges(db, ids, player),
    loadReversals(db, found, player),
    loadPlayers(
      db,
      found.flatMap((trade) => [trade.initiator, trade.partner]),
    ),
  ]);
  return found.map((trade) => {
    const { id, state, revision, swapAt, swapFailed, changedAt, expiresAt, taxPercent } = trade;
    const side = (uuid: string) => ({
      player: playerOf(uuid),
      items: columnOf(id, uuid),
      taxes: taxesOn(columnOf(id, uuid), taxPercent),
      changes: state === "open" || state === "requested" ? changesIn(id, uuid) : [],
      confirmed: uuid === trade.initiator ? trade.initiatorConfirmed : trade.partnerConfirmed,
    });
    const sides = { mine: side(player), theirs: side(otherThan(trade, player)) };
    return {
      id,
      state,
      revision,
      requestedByMe: trade.initiator === player,
      ...sides,
      taxPercent,
      swapAt,
      swapFailed,
      changedAt,
      expiresAt,
      reversal: reversals.get(id) ?? null,
    };
  });
}

export type TradeView = Awaited<ReturnType<typeof tradesOf>>[number];

/** Where each of these trades stands, by id. */
export async function tradeStates(db: Db, ids: number[]) {
  const rows = await db
    .select({ id: trades.id, state: trades.state })
    .from(trades)
    .where(inArray(trades.id, ids));
  return new Map(rows.map(({ id, state }) => [id, state]));
}
