import { and, asc, desc, eq, isNull, or, sql } from "drizzle-orm";
import type { Turn } from "@/lib/core/ledger/command";
import { isAdmin, requireModerator, type Right } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { jsonParam } from "@/lib/platform/db/raw";
import { accounts } from "./tables";

/** Why a staff member may not do something, and the names of those who may. */
export interface Denial {
  cause: "forbidden" | "own_character";
  whoCan: string[];
}

/**
 * Null if the account may use this right on these players. A staff member may never use one on
 * their own character. Staff are named before admins, who should be the last resort.
 */
export async function findDenial(
  db: Db,
  accountId: string,
  right: Right,
  players: readonly string[],
): Promise<Denial | null> {
  const { id, name, role, rights, player, revokedAt } = accounts;
  const holders = await db
    .select({ id, name, role, player })
    .from(accounts)
    .where(and(isNull(revokedAt), or(eq(role, "admin"), sql`${rights} @> ${jsonParam([right])}`)))
    .orderBy(desc(role), asc(name));
  const allowed = holders.filter(
    (one) => one.role === "admin" || !players.includes(one.player ?? ""),
  );
  const isAsker = (one: { id: string }) => one.id === accountId;
  if (allowed.some(isAsker)) return null;
  return {
    cause: holders.some(isAsker) ? "own_character" : "forbidden",
    whoCan: allowed.map((one) => one.name),
  };
}

/** Reads a staff member's rights in the command's transaction, so a change applies at once. */
export async function requireRight({ tx, actor }: Turn, right: Right, players: readonly string[]) {
  requireModerator(actor, "staff");
  if (actor.kind !== "account" || isAdmin(actor)) return;
  const denial = await findDenial(tx, actor.id, right, players);
  if (!denial) return;
  const { cause, whoCan } = denial;
  const why =
    cause === "forbidden"
      ? `You may not ${right}.`
      : "Someone else must do this to your character.";
  throw new Refusal(cause, `${why} Ask ${whoCan.join(", ") || "an admin"}.`, undefined, whoCan);
}
