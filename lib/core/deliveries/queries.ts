import { and, count, desc, eq, inArray, isNull, lt, notInArray, or, sql } from "drizzle-orm";
import type { DeliveryKind } from "@/lib/contracts/protocol/deliveries";
import { MONEY_KINDS } from "@/lib/contracts/protocol/money";
import { gameServers } from "@/lib/core/auth/tables";
import { assets, operations } from "@/lib/core/ledger/tables";
import { playerColumns } from "@/lib/core/players/queries";
import { players } from "@/lib/core/players/tables";
import { sum, toPage } from "@/lib/platform/base/lists";
import { addMs, MINUTE_MS } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { KINDS_OF_VALUE, STACK_KINDS } from "./kinds";
import { FLEETING_KINDS } from "./queue";
import { assetOfDelivery } from "./store";
import { deliveries, heldDeposits } from "./tables";

const PAGE_SIZE = 25;

/** After this long, a claim's server is assumed to have gone quiet, and staff may decide it. */
const STUCK_MS = 5 * MINUTE_MS;

const { id, position, kind, state, reason, amount, createdAt, updatedAt } = deliveries;

const shown = {
  id,
  position,
  kind: sql<(typeof KINDS_OF_VALUE)[number]>`${kind}`,
  state,
  reason,
  asset: assetOfDelivery,
  amount,
  server: gameServers.name,
  createdAt,
  updatedAt,
};

const isOfValue = inArray(kind, KINDS_OF_VALUE);

/**
 * A player's item, command and money deliveries, newest first. The text of a command is left out,
 * since only staff may see it.
 */
export async function deliveriesOf(
  db: Db,
  player: string,
  after?: number,
  { onlyMoney = false } = {},
) {
  const isListed = onlyMoney ? inArray(kind, MONEY_KINDS) : isOfValue;
  const rows = await db
    .select(shown)
    .from(deliveries)
    .leftJoin(gameServers, eq(gameServers.id, deliveries.serverId))
    .where(and(eq(deliveries.player, player), isListed, after ? lt(position, after) : undefined))
    .orderBy(desc(position))
    .limit(PAGE_SIZE + 1);
  return toPage(rows, PAGE_SIZE, (last) => last.position);
}

/** How many of a player's items have left the vault and not yet reached the game. */
export async function countOnTheirWay(db: Db, player: string): Promise<number> {
  const [row] = await db
    .select({ items: sql`coalesce(sum(${amount}), 0)`.mapWith(Number) })
    .from(deliveries)
    .where(
      and(
        eq(deliveries.player, player),
        inArray(kind, STACK_KINDS),
        inArray(state, ["pending", "claimed", "uncertain"]),
      ),
    );
  return row?.items ?? 0;
}

/** A failed item is left out: it is already back in the vault, so staff have nothing to decide. */
const endedBadly = or(
  and(eq(state, "uncertain"), isOfValue),
  and(eq(state, "failed"), eq(kind, "command")),
);

const needsStaff = (now: Date) =>
  or(endedBadly, and(isOfValue, eq(state, "claimed"), lt(updatedAt, addMs(now, -STUCK_MS))));

export const isUndecided = async (db: Db, now: Date, deliveryId: string): Promise<boolean> =>
  (await db.$count(deliveries, and(eq(id, deliveryId), needsStaff(now)))) > 0;

export async function undecidedDeliveries(db: Db, now: Date, after?: number) {
  const rows = await db
    .select({ ...shown, text: deliveries.text, detail: deliveries.detail, player: playerColumns })
    .from(deliveries)
    .innerJoin(players, eq(players.uuid, deliveries.player))
    .leftJoin(gameServers, eq(gameServers.id, deliveries.serverId))
    .where(and(needsStaff(now), after ? lt(position, after) : undefined))
    .orderBy(desc(position))
    .limit(PAGE_SIZE + 1);
  return toPage(rows, PAGE_SIZE, (last) => last.position);
}

export async function undecidedDeposits(db: Db, after?: number) {
  const rows = await db
    .select({
      id: heldDeposits.operationId,
      player: playerColumns,
      asset: assets.name,
      amount: heldDeposits.amount,
      reason: heldDeposits.reason,
      at: operations.createdAt,
    })
    .from(heldDeposits)
    .innerJoin(operations, eq(operations.id, heldDeposits.operationId))
    .innerJoin(players, eq(players.uuid, operations.player))
    .innerJoin(assets, eq(assets.id, heldDeposits.assetId))
    .where(
      and(isNull(heldDeposits.decision), after ? lt(heldDeposits.operationId, after) : undefined),
    )
    .orderBy(desc(heldDeposits.operationId))
    .limit(PAGE_SIZE + 1);
  return toPage(rows, PAGE_SIZE, (last) => last.id);
}

/**
 * The latest finished delivery of these kinds, if it failed or is uncertain. A player's lack of
 * funds is ignored, since it says nothing about the server's set-up.
 */
export async function lastSetback(db: Db, kinds: readonly DeliveryKind[]) {
  const [last] = await db
    .select({ state, reason, detail: deliveries.detail, at: updatedAt })
    .from(deliveries)
    .where(and(inArray(kind, kinds), inArray(state, ["done", "failed", "uncertain"])))
    .orderBy(desc(position))
    .limit(1);
  return last?.state === "done" || last?.reason === "insufficient_funds" ? undefined : last;
}

export const countUndecided = async (db: Db, now: Date) => ({
  deliveries: await db.$count(deliveries, needsStaff(now)),
  deposits: await db.$count(heldDeposits, isNull(heldDeposits.decision)),
});

/**
 * Counts the open deliveries. Pending ones have a single total, since they have no server until one
 * claims them. A server's `uncertain` count includes its failed commands.
 */
export async function queueCounts(db: Db) {
  const rows = await db
    .select({ state, serverId: deliveries.serverId, size: count() })
    .from(deliveries)
    .where(
      and(
        notInArray(kind, [...FLEETING_KINDS, "title"]),
        or(inArray(state, ["pending", "claimed"]), endedBadly),
      ),
    )
    .groupBy(state, deliveries.serverId);
  const byServer = new Map<number, { claimed: number; uncertain: number }>();
  for (const { state, serverId, size } of rows) {
    if (state === "pending" || serverId === null) continue;
    const counts = byServer.get(serverId) ?? { claimed: 0, uncertain: 0 };
    counts[state === "claimed" ? state : "uncertain"] += size;
    byServer.set(serverId, counts);
  }
  const waiting = sum(rows.filter((row) => row.state === "pending").map(({ size }) => size));
  return { waiting, byServer };
}

export type PlayerDelivery = Awaited<ReturnType<typeof deliveriesOf>>["rows"][number];
export type UndecidedDelivery = Awaited<ReturnType<typeof undecidedDeliveries>>["rows"][number];
export type UndecidedDeposit = Awaited<ReturnType<typeof undecidedDeposits>>["rows"][number];
