import { and, asc, eq, isNull, sql, type Column } from "drizzle-orm";
import { auditChange } from "@/lib/core/audit/audit";
import { shownNameColumn } from "@/lib/core/players/queries";
import { players } from "@/lib/core/players/tables";
import { requireAdmin, type Actor } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Context } from "@/lib/platform/db/context";
import type { Db, Tx } from "@/lib/platform/db/database";
import { endAccountSessions } from "./sessions";
import { accounts, invitations } from "./tables";

export const ACCOUNT_NAME_PATTERN = /^[A-Za-z0-9_.-]{2,32}$/;

export const isNamed = (column: Column, name: string) =>
  eq(sql`lower(${column})`, name.toLowerCase());

const isActive = isNull(accounts.revokedAt);
const isActiveAdmin = and(isActive, eq(accounts.role, "admin"));

export async function findActiveAccount(db: Db, name: string) {
  if (!ACCOUNT_NAME_PATTERN.test(name)) return undefined;
  const [account] = await db
    .select()
    .from(accounts)
    .where(and(isActive, isNamed(accounts.name, name)));
  return account;
}

export const hasAdmin = async (db: Db): Promise<boolean> =>
  (await db.$count(accounts, isActiveAdmin)) > 0;

export async function listAccounts(db: Db, actor: Actor) {
  requireAdmin(actor);
  return db
    .select({
      id: accounts.id,
      name: accounts.name,
      role: accounts.role,
      rights: accounts.rights,
      character: sql<string | null>`${shownNameColumn}`,
    })
    .from(accounts)
    .leftJoin(players, eq(players.uuid, accounts.player))
    .where(isActive)
    .orderBy(asc(accounts.role), asc(accounts.name));
}

/** Requires an admin, and locks every admin's row so that two cannot revoke each other at once. */
export async function lockAsAdmin(tx: Tx, actor: Actor): Promise<void> {
  requireAdmin(actor);
  const admins = await tx
    .select({ id: accounts.id })
    .from(accounts)
    .where(isActiveAdmin)
    .orderBy(accounts.id)
    .for("no key update");
  if (actor.kind === "account" && !admins.some((admin) => admin.id === actor.id)) {
    throw new Refusal("forbidden", "You are no longer an admin.");
  }
}

/** Revokes an account, ends its sessions, and deletes the invitations made by it or for it. */
export async function revokeAccount(context: Context, actor: Actor, id: string): Promise<void> {
  await context.db.transaction(async (tx) => {
    await lockAsAdmin(tx, actor);
    const [revoked] = await tx
      .update(accounts)
      .set({ revokedAt: context.now(), player: null, rights: [] })
      .where(and(isActive, eq(accounts.id, id)))
      .returning({ id: accounts.id, name: accounts.name });
    if (!revoked) throw new Refusal("unknown_account", "There is no such account.");
    // Compare with the stored id and not with `id`: PostgreSQL accepts several spellings of a UUID.
    if (actor.kind === "account" && actor.id === revoked.id) {
      throw new Refusal("own_account", "Another admin must do this to your account.");
    }
    await endAccountSessions(context, revoked.id);
    await tx.delete(invitations).where(eq(invitations.invitedBy, id));
    await tx.delete(invitations).where(isNamed(invitations.name, revoked.name));
    await auditChange(
      { tx, actor, now: context.now() },
      { action: "member_revoked", subject: revoked.name },
    );
  });
}
