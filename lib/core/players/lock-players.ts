import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Tx } from "@/lib/platform/db/database";
import { renameValues, type Pairs } from "@/lib/platform/db/rename-values";
import { isAmong, param, statement } from "@/lib/platform/db/statement";
import { unknownPlayer, type Player } from "./queries";
import { players } from "./tables";

const lockRows = statement({
  takes: { uuids: param.uuids },
  gives: z.object({ uuid: z.string(), frozen: z.boolean() }),
  sql: ({ uuids }) => sql`
    select uuid, frozen from players where ${isAmong(players.uuid, uuids)}
    order by uuid for no key update`,
});

/**
 * Locks the players, and returns those who are frozen. Every command that moves a player's things
 * calls this before it locks a listing, an order or a trade. Rows are locked in UUID order to avoid
 * deadlocks.
 */
export async function lockPlayers(tx: Tx, uuids: readonly string[]): Promise<string[]> {
  const locked = await lockRows(tx, { uuids });
  const missing = uuids.find((uuid) => !locked.some((player) => player.uuid === uuid));
  if (missing) throw unknownPlayer(missing);
  return locked.filter((player) => player.frozen).map((player) => player.uuid);
}

/** Waits for the commands under way, and blocks new ones until commit. Reads are not blocked. */
export async function lockEveryPlayer(tx: Tx): Promise<void> {
  await tx.execute(sql`lock table players in exclusive mode`);
}

export function requireNotFrozen(frozen: readonly string[], player: string): void {
  if (frozen.includes(player))
    throw new Refusal("account_frozen", "Staff have frozen this account.");
}

/** Locks a player and whoever they deal with, and refuses if any is frozen. */
export async function lockDealers(tx: Tx, player: string, ...others: string[]): Promise<void> {
  const frozen = await lockPlayers(tx, [player, ...others]);
  if (others.includes(player)) throw new Refusal("self_deal", "Nobody deals with themselves.");
  requireNotFrozen(frozen, player);
  if (frozen.length > 0)
    throw new Refusal("counterparty_frozen", "The other player cannot deal for now.");
}

export async function updatePlayer(
  tx: Tx,
  player: string,
  changes: Partial<Pick<Player, "frozen" | "private" | "title">>,
): Promise<void> {
  await tx.update(players).set(changes).where(eq(players.uuid, player));
}

export const renameWornTitles = (tx: Tx, pairs: Pairs) => renameValues(tx, players.title, pairs);
