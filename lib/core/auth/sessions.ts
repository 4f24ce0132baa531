import { and, eq, gt, isNull, lte, sql } from "drizzle-orm";
import { noteActivity } from "@/lib/core/activity/record-activity";
import { playerColumns, type Player } from "@/lib/core/players/queries";
import { players } from "@/lib/core/players/tables";
import type { Actor, Role } from "@/lib/platform/base/actor";
import { addMs, DAY_MS } from "@/lib/platform/base/time";
import { newToken, sha256 } from "@/lib/platform/base/tokens";
import type { Context } from "@/lib/platform/db/context";
import { signal } from "@/lib/platform/db/live";
import { preparedQuery } from "@/lib/platform/db/statement";
import { accounts, invitations, loginLinks, sessions } from "./tables";

export const SESSION_MS = 30 * DAY_MS;

export interface StaffAccount {
  id: string;
  name: string;
  role: Role;
}

/** Whoever is signed in: a player, a staff account, or an account with its character. */
export interface Viewer {
  player: Player | null;
  account: StaffAccount | null;
}

export const accountActor = ({ id, role }: StaffAccount): Actor => ({ kind: "account", id, role });

export async function startSession(
  { db, now }: Context,
  subject: { player: string } | { accountId: string },
): Promise<string> {
  const token = newToken();
  const expiresAt = addMs(now(), SESSION_MS);
  await db.insert(sessions).values({ ...subject, tokenHash: sha256(token), expiresAt });
  return token;
}

const readViewer = preparedQuery((db) =>
  db
    .select({
      ...playerColumns,
      account: { id: accounts.id, name: accounts.name, role: accounts.role },
    })
    .from(sessions)
    .leftJoin(accounts, and(eq(accounts.id, sessions.accountId), isNull(accounts.revokedAt)))
    .leftJoin(players, eq(players.uuid, sql`coalesce(${sessions.player}, ${accounts.player})`))
    .where(
      and(
        eq(sessions.tokenHash, sql.placeholder("tokenHash")),
        gt(sessions.expiresAt, sql`${sql.placeholder("now")}::text::timestamptz`),
      ),
    ),
);

/** Reads the viewer and their role. This runs on every request, so a revocation is immediate. */
export async function findViewer({ db, now }: Context, token: string): Promise<Viewer | null> {
  const [row] = await readViewer(db, { tokenHash: sha256(token), now: now().toISOString() });
  if (!row) return null;
  const { account, uuid, name, frozen, ...rest } = row;
  const player =
    uuid && name
      ? { ...rest, uuid, name, frozen: frozen === true, private: rest.private === true }
      : null;
  return player || account ? { player, account } : null;
}

/** `findViewer`, for a request that a person made. It counts as the activity of their player. */
export async function receiveViewer(context: Context, token: string): Promise<Viewer | null> {
  const viewer = await findViewer(context, token);
  if (viewer?.player) noteActivity(context, viewer.player.uuid, "site");
  return viewer;
}

export async function endSession({ db }: Context, token: string): Promise<void> {
  await db.transaction(async (tx) => {
    const [ended] = await tx
      .delete(sessions)
      .where(eq(sessions.tokenHash, sha256(token)))
      .returning();
    const access = ended?.accountId ?? ended?.player;
    if (access) await signal(tx, { access });
  });
}

export async function endAccountSessions({ db }: Context, accountId: string): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.delete(sessions).where(eq(sessions.accountId, accountId));
    await signal(tx, { access: accountId });
  });
}

/**
 * Ends all of the viewer's sessions, and deletes their sign-in links. A viewer who signed in as a
 * player does not end the sessions of the staff account that this player is attached to.
 */
export async function signOutEverywhere(context: Context, viewer: Viewer): Promise<void> {
  await context.db.transaction(async (tx) => {
    if (viewer.account) await endAccountSessions(context, viewer.account.id);
    if (!viewer.player) return;
    await tx.delete(loginLinks).where(eq(loginLinks.player, viewer.player.uuid));
    await tx.delete(sessions).where(eq(sessions.player, viewer.player.uuid));
    await signal(tx, { access: viewer.player.uuid });
  });
}

export async function pruneExpiredTokens({ db, now }: Context): Promise<void> {
  for (const table of [sessions, loginLinks, invitations]) {
    await db.delete(table).where(lte(table.expiresAt, now()));
  }
}
