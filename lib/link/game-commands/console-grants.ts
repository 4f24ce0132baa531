import { and, desc, eq, lt, sql } from "drizzle-orm";
import { findCard, findOpenable } from "@/lib/content/catalog/catalog";
import { renamedAssets, type Rename } from "@/lib/content/config/renames";
import { requireCurrentIds } from "@/lib/content/config/versions";
import {
  canonicalUuid,
  PLAYER_NAME_PATTERN,
  UUID_PATTERN,
} from "@/lib/contracts/minecraft/identity";
import { consoleGrantRequest, type GrantState } from "@/lib/contracts/protocol/console-grants";
import { grantRequest } from "@/lib/contracts/protocol/players";
import { gameServers } from "@/lib/core/auth/tables";
import { requireServer } from "@/lib/core/deliveries/claim";
import { announceDrop } from "@/lib/core/deliveries/queue";
import { jobTurn, type Turn } from "@/lib/core/ledger/command";
import { findPlayer } from "@/lib/core/players/queries";
import type { Actor } from "@/lib/platform/base/actor";
import type { Asset } from "@/lib/platform/base/asset";
import { toPage } from "@/lib/platform/base/lists";
import { parseInput } from "@/lib/platform/base/parse-input";
import type { Context } from "@/lib/platform/db/context";
import type { Db, Tx } from "@/lib/platform/db/database";
import { signal } from "@/lib/platform/db/live";
import { jsonParam } from "@/lib/platform/db/raw";
import { isMirroring } from "@/lib/platform/db/site-mode";
import { grant } from "./grant-asset";
import { consoleGrants } from "./tables";

const PAGE_SIZE = 20;
const PAID_AT_ONCE = 100;

const { id, ticket, line, recipient, renamedAsset, state, serverId, createdAt } = consoleGrants;
const isWaiting = sql`${state} in ('unknown_player', 'mirror_mode')`;

const REASON_MARK = " reason=";

/**
 * Parses `<name or UUID> <asset> <amount>`, which `reason=<text>` may follow. The site writes a
 * Bedrock name's spaces as `_`.
 */
function readLine(text: string) {
  const [order = "", ...rest] = text.trim().replace(/ +/g, " ").split(REASON_MARK);
  const reason = rest.join(REASON_MARK);
  const [, name = "", asset, amount] = /^(.+) (\S+) (\d+)$/.exec(order) ?? [];
  const who = name.replaceAll(" ", "_").toLowerCase();
  const stack = grantRequest.safeParse({ asset, amount: Number(amount), reason }).data;
  if (!stack || !(UUID_PATTERN.test(who) || PLAYER_NAME_PATTERN.test(who))) return undefined;
  return { who: canonicalUuid(who), ...stack };
}

interface GrantRow {
  id: number;
  line: string;
  renamedAsset: Asset | null;
}

/**
 * Parses a stored grant, and applies any rename of its asset. The stored line is never edited,
 * since it is how a grant that is reported twice is recognised.
 */
function readGrant(row: GrantRow) {
  const order = readLine(row.line);
  return order && { ...order, asset: row.renamedAsset ?? order.asset };
}

async function tryGrant(turn: Turn, row: GrantRow): Promise<GrantState> {
  const { tx, catalog } = turn;
  const order = readGrant(row);
  if (!order) return "malformed";
  const { who, asset, amount, reason } = order;
  // Check for renames first, or an asset that was just renamed would be recorded as unknown.
  const { mirroring } = await requireCurrentIds(tx, catalog);
  const openable = findOpenable(catalog, asset);
  if (asset !== "dust" && !openable && !findCard(catalog, asset)) return "unknown_asset";
  if (mirroring) return "mirror_mode";
  const player = (await findPlayer(tx, who))?.uuid;
  if (!player) return "unknown_player";
  await grant({ ...turn, player }, { asset, amount, reason });
  if (openable) await announceDrop(turn, player, asset);
  return "granted";
}

/** Tries the grant and stores its outcome. The row must be locked, or new in this transaction. */
async function pay(turn: Turn, row: GrantRow): Promise<GrantState> {
  const outcome = await tryGrant(turn, row);
  await signal(turn.tx, { servers: true });
  await turn.tx.update(consoleGrants).set({ state: outcome }).where(eq(id, row.id));
  return outcome;
}

/**
 * Records a grant from the game's console, and pays it if possible. No line is refused: one that
 * cannot be granted is kept for an admin to see.
 */
export async function recordConsoleGrant(context: Context, actor: Actor, input: unknown) {
  requireServer(actor);
  const given = parseInput(consoleGrantRequest, input);
  return jobTurn(context, async (job): Promise<{ state: GrantState }> => {
    const { tx, now } = job;
    const who = readLine(given.line)?.who ?? "";
    const [fresh] = await tx
      .insert(consoleGrants)
      .values({ ...given, recipient: who, serverId: actor.id, state: "malformed", createdAt: now })
      .onConflictDoNothing()
      .returning({ id, line, renamedAsset });
    if (fresh) return { state: await pay({ ...job, actor }, fresh) };
    const [first] = await tx
      .select({ state })
      .from(consoleGrants)
      .where(and(eq(ticket, given.ticket), eq(line, given.line)));
    return { state: first?.state ?? "malformed" };
  });
}

/** Pays the grants that were waiting for a player's first join, or for mirror mode to end. */
export async function payWaitingGrants(context: Context): Promise<void> {
  const isKnown = sql`case when length(${recipient}) = 36
    then exists (select from players where uuid = ${recipient}::uuid)
    else exists (select from players where lower(name) collate "C" = ${recipient}) end`;
  const due = await context.db
    .select({ id })
    .from(consoleGrants)
    .where(and(isWaiting, sql`not ${isMirroring}`, isKnown))
    .orderBy(id)
    .limit(PAID_AT_ONCE);
  for (const one of due) {
    await jobTurn(context, async (job) => {
      const [row] = await job.tx
        .select({ id, line, renamedAsset })
        .from(consoleGrants)
        .where(and(eq(id, one.id), isWaiting))
        .for("update");
      if (row) await pay(job, row);
    });
  }
}

export async function listWaitingGrants(db: Db): Promise<{ id: number; asset: Asset }[]> {
  const rows = await db.select({ id, line, renamedAsset }).from(consoleGrants).where(isWaiting);
  return rows.flatMap((row) => {
    const order = readGrant(row);
    return order ? [{ id: row.id, asset: order.asset }] : [];
  });
}

export async function renameWaitingGrants(tx: Tx, renames: readonly Rename[]): Promise<void> {
  const names = renamedAssets(renames);
  const renamed = (await listWaitingGrants(tx))
    .filter(({ asset }) => names.has(asset))
    .map((waiting) => ({ ...waiting, asset: names.get(waiting.asset) }));
  await tx.execute(sql`
    update console_grants set renamed_asset = asset
    from jsonb_to_recordset(${jsonParam(renamed)}) as renamed(id bigint, asset text)
    where console_grants.id = renamed.id`);
}

export async function listConsoleGrants(
  db: Db,
  { after, unpaid }: { after?: number | undefined; unpaid?: boolean } = {},
) {
  const rows = await db
    .select({ id, line, state, at: createdAt, server: gameServers.name })
    .from(consoleGrants)
    .innerJoin(gameServers, eq(gameServers.id, serverId))
    .where(and(after ? lt(id, after) : undefined, unpaid ? sql`${state} <> 'granted'` : undefined))
    .orderBy(desc(id))
    .limit(PAGE_SIZE + 1);
  return toPage(rows, PAGE_SIZE, (last) => last.id);
}
