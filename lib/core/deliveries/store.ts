import { and, asc, eq, getTableColumns, gt, inArray, not, sql, type SQL } from "drizzle-orm";
import type { Turn } from "@/lib/core/ledger/command";
import { lockPlayers } from "@/lib/core/players/lock-players";
import type { Asset } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import type { StackKind } from "./kinds";
import { deliveries } from "./tables";

export const assetOfDelivery = sql<Asset | null>`(
  select name from assets where assets.id = "deliveries".asset_id)`;

export type Delivery = typeof deliveries.$inferSelect & { asset: Asset | null };

/**
 * Locks the players of the matching deliveries and those in `others`. Then locks and returns the
 * deliveries that still match.
 */
async function lockWhere({ tx }: Turn, where: SQL | undefined, others: string[] = []) {
  const found = await tx
    .select({ id: deliveries.id, player: deliveries.player })
    .from(deliveries)
    .where(where);
  const players = [...others, ...found.map(({ player }) => player)];
  if (players.length > 0) await lockPlayers(tx, players);
  if (found.length === 0) return [];
  const ids = found.map(({ id }) => id);
  return tx
    .select({ ...getTableColumns(deliveries), asset: assetOfDelivery })
    .from(deliveries)
    .where(and(inArray(deliveries.id, ids), where))
    .orderBy(asc(deliveries.position))
    .for("update");
}

export const lockDelivery = async (
  turn: Turn,
  id: string,
  ...others: string[]
): Promise<Delivery | undefined> => (await lockWhere(turn, eq(deliveries.id, id), others))[0];

/**
 * Locks the players' pending deliveries, so that no server can claim them until this turn ends.
 * Locking the players is not enough, since a claim does not take their locks.
 */
export const lockWaiting = (turn: Turn, players: string[]): Promise<Delivery[]> =>
  lockWhere(turn, and(inArray(deliveries.player, players), eq(deliveries.state, "pending")));

export const lockClaims = (turn: Turn, serverId: number, claims: string[]): Promise<Delivery[]> =>
  lockWhere(
    turn,
    and(
      inArray(deliveries.claim, claims),
      eq(deliveries.serverId, serverId),
      eq(deliveries.state, "claimed"),
    ),
  );

/**
 * True if all of a delivery's items were deposited again, so a rollback leaves no doubt about it.
 */
const isAllBack = sql`exists (
  select from withdrawals where withdrawals.id = "deliveries".id and returned = withdrawals.amount)`;

export const lockDoneSince = (turn: Turn, serverId: number, claimant: string, mark: number) =>
  lockWhere(
    turn,
    and(
      eq(deliveries.serverId, serverId),
      eq(deliveries.claimant, claimant),
      gt(deliveries.mark, mark),
      not(isAllBack),
    ),
  );

type Changes = Partial<
  Pick<Delivery, "state" | "reason" | "detail" | "mark" | "retryAt" | "hasLeft">
>;

export async function changeDelivery({ tx, now }: Turn, id: string, changes: Changes) {
  await tx
    .update(deliveries)
    .set({ reason: null, mark: null, retryAt: null, ...changes, updatedAt: now })
    .where(eq(deliveries.id, id));
}

export const countStacksWaiting = (db: Db, player: string, kind: StackKind): Promise<number> =>
  db.$count(
    deliveries,
    and(
      eq(deliveries.player, player),
      inArray(deliveries.state, ["pending", "claimed"]),
      eq(deliveries.kind, kind),
    ),
  );
