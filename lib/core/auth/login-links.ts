import { and, desc, eq, gt, isNotNull, notInArray } from "drizzle-orm";
import { liveCatalog } from "@/lib/content/config/versions";
import { isOfflineUuid } from "@/lib/contracts/minecraft/identity";
import type { LoginLinkAnswer } from "@/lib/contracts/protocol/players";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { playerColumns, requirePlayer, type Player } from "@/lib/core/players/queries";
import { players } from "@/lib/core/players/tables";
import type { Actor } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import { addMs, MINUTE_MS } from "@/lib/platform/base/time";
import { newToken, sha256 } from "@/lib/platform/base/tokens";
import type { Context } from "@/lib/platform/db/context";
import type { Tx } from "@/lib/platform/db/database";
import { violates } from "@/lib/platform/db/faults";
import { signal } from "@/lib/platform/db/live";
import { spendAllowance, type RateLimit } from "@/lib/platform/db/rate-limit";
import type { Site } from "@/lib/platform/site/site";
import { startSession, type StaffAccount } from "./sessions";
import { hashCode, newCode, showCode } from "./short-codes";
import { accounts, loginLinks } from "./tables";

export const LINK_MS = 10 * MINUTE_MS;
const LINKS_PER_PLAYER: RateLimit = { name: "login-link", max: 20, windowMs: MINUTE_MS };
/** Every live code is one more that a guesser could hit. */
const CODES_PER_PLAYER = 3;

export type LinkContext = Context & Pick<Site, "secrets">;

export const linkExpired = () =>
  new Refusal("link_expired", "This link has expired or has already been used.");

const isLive = (tokenHash: string, now: Date) =>
  and(eq(loginLinks.tokenHash, tokenHash), gt(loginLinks.expiresAt, now));

/** Voids the player's oldest codes until one more is allowed. Their links keep working. */
async function makeRoomForCode(tx: Tx, player: string): Promise<void> {
  await lockPlayers(tx, [player]);
  const hasCode = and(eq(loginLinks.player, player), isNotNull(loginLinks.codeHash));
  const newest = tx
    .select({ tokenHash: loginLinks.tokenHash })
    .from(loginLinks)
    .where(hasCode)
    .orderBy(desc(loginLinks.expiresAt))
    .limit(CODES_PER_PLAYER - 1);
  await tx
    .update(loginLinks)
    .set({ codeHash: null })
    .where(and(hasCode, notInArray(loginLinks.tokenHash, newest)));
}

/** A game server also gets a short code for the link. The command line only shows the link. */
export async function createLoginLink(
  context: LinkContext,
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
  const code = actor.kind === "server" ? newCode() : undefined;
  const codeHash = code && (await hashCode(context, code));
  await db.transaction(async (tx) => {
    if (code) await makeRoomForCode(tx, player.uuid);
    await tx
      .insert(loginLinks)
      .values({ tokenHash: sha256(token), codeHash, player: player.uuid, expiresAt });
  });
  return {
    url: `${context.siteUrl}/login/${token}`,
    ...(code && { code: showCode(code), codeUrl: `${context.siteUrl}/code` }),
    expiresAt: expiresAt.toISOString(),
  };
}

/**
 * Finds the link's player without using the link up, since chat apps open links to preview them.
 */
export async function peekLoginLink({ db, now }: Context, token: string): Promise<Player | null> {
  const [player] = await db
    .select(playerColumns)
    .from(loginLinks)
    .innerJoin(players, eq(players.uuid, loginLinks.player))
    .where(isLive(sha256(token), now()));
  return player ?? null;
}

async function spendLoginLink({ db, now }: Context, tokenHash: string): Promise<string> {
  const [link] = await db.delete(loginLinks).where(isLive(tokenHash, now())).returning();
  if (!link) throw linkExpired();
  return link.player;
}

/**
 * Starts a player's session. It never has staff rights, even if the player is the character of a
 * staff account.
 */
export const startLinkSession = (context: Context, tokenHash: string): Promise<string> =>
  context.db.transaction(async () =>
    startSession(context, { player: await spendLoginLink(context, tokenHash) }),
  );

export const signInWithLink = (context: Context, token: string): Promise<string> =>
  startLinkSession(context, sha256(token));

/** Attaches a player to a staff account. The sign-in link proves that they are the same person. */
export async function attachLinkPlayer(context: Context, account: StaffAccount, tokenHash: string) {
  try {
    await context.db.transaction(async (tx) => {
      const player = await spendLoginLink(context, tokenHash);
      await tx.update(accounts).set({ player }).where(eq(accounts.id, account.id));
      await signal(tx, { access: account.id });
    });
  } catch (error) {
    if (!violates(error, "accounts_one_per_character")) throw error;
    throw new Refusal("character_taken", "This character is attached to another account.");
  }
}

export const attachCharacter = (context: Context, account: StaffAccount, token: string) =>
  attachLinkPlayer(context, account, sha256(token));

export async function detachCharacter({ db }: Context, account: StaffAccount): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.update(accounts).set({ player: null }).where(eq(accounts.id, account.id));
    await signal(tx, { access: account.id });
  });
}
