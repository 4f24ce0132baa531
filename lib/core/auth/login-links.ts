import { and, eq, gt } from "drizzle-orm";
import { liveCatalog } from "@/lib/content/config/versions";
import { isOfflineUuid } from "@/lib/contracts/minecraft/identity";
import type { LoginLinkAnswer } from "@/lib/contracts/protocol/players";
import { playerColumns, requirePlayer, type Player } from "@/lib/core/players/queries";
import { players } from "@/lib/core/players/tables";
import type { Actor } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import { addMs, MINUTE_MS } from "@/lib/platform/base/time";
import { newToken, sha256 } from "@/lib/platform/base/tokens";
import type { Context } from "@/lib/platform/db/context";
import { violates } from "@/lib/platform/db/faults";
import { signal } from "@/lib/platform/db/live";
import { spendAllowance, type RateLimit } from "@/lib/platform/db/rate-limit";
import { startSession, type StaffAccount } from "./sessions";
import { accounts, loginLinks } from "./tables";

export const LINK_MS = 10 * MINUTE_MS;
const LINKS_PER_PLAYER: RateLimit = { name: "login-link", max: 20, windowMs: MINUTE_MS };

export const linkExpired = () =>
  new Refusal("link_expired", "This link has expired or has already been used.");

const isLive = (token: string, now: Date) =>
  and(eq(loginLinks.tokenHash, sha256(token)), gt(loginLinks.expiresAt, now));

export async function createLoginLink(
  context: Context,
  actor: Actor,
  nameOrUuid: string,
): Promise<LoginLinkAnswer> {
  if (actor.kind !== "server" && actor.kind !== "operator") {
    throw new Refusal("forbidden", "Only a game server or the operator makes sign-in links.");
  }
  const { db } = context;
  const player = await requirePlayer(db, nameOrUuid);
  const { settings } = await liveCatalog(db);
  if (actor.kind === "server" && isOfflineUuid(player.uuid) && !settings.web.offline_login) {
    throw new Refusal(
      "offline_login_disabled",
      "This is an offline-mode UUID, which anyone can get by taking the name. " +
        "To allow sign-in links for such players, set web.offline_login in config.yml.",
    );
  }
  await spendAllowance(context, LINKS_PER_PLAYER, player.uuid);
  const token = newToken();
  const expiresAt = addMs(context.now(), LINK_MS);
  await db.insert(loginLinks).values({ tokenHash: sha256(token), player: player.uuid, expiresAt });
  return { url: `${context.siteUrl}/login/${token}`, expiresAt: expiresAt.toISOString() };
}

/**
 * Finds the link's player without using the link up, since chat apps open links to preview them.
 */
export async function peekLoginLink({ db, now }: Context, token: string): Promise<Player | null> {
  const [player] = await db
    .select(playerColumns)
    .from(loginLinks)
    .innerJoin(players, eq(players.uuid, loginLinks.player))
    .where(isLive(token, now()));
  return player ?? null;
}

async function spendLoginLink({ db, now }: Context, token: string): Promise<string> {
  const [link] = await db.delete(loginLinks).where(isLive(token, now())).returning();
  if (!link) throw linkExpired();
  return link.player;
}

/**
 * Starts a player's session. It never has staff rights, even if the player is the character of a
 * staff account.
 */
export const signInWithLink = (context: Context, token: string): Promise<string> =>
  context.db.transaction(async () =>
    startSession(context, { player: await spendLoginLink(context, token) }),
  );

/** Attaches a player to a staff account. The sign-in link proves that they are the same person. */
export async function attachCharacter(context: Context, account: StaffAccount, token: string) {
  try {
    await context.db.transaction(async (tx) => {
      const player = await spendLoginLink(context, token);
      await tx.update(accounts).set({ player }).where(eq(accounts.id, account.id));
      await signal(tx, { access: account.id });
    });
  } catch (error) {
    if (!violates(error, "accounts_one_per_character")) throw error;
    throw new Refusal("character_taken", "This character is attached to another account.");
  }
}

export async function detachCharacter({ db }: Context, account: StaffAccount): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.update(accounts).set({ player: null }).where(eq(accounts.id, account.id));
    await signal(tx, { access: account.id });
  });
}
