import { and, eq, isNotNull, lte, sql, type SQL } from "drizzle-orm";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { revealEventsOf } from "@/lib/content/config/revealed-events";
import { wholeCatalog } from "@/lib/content/config/versions";
import { storeMirror, type MirroredPlayer } from "@/lib/core/plugin-views/store";
import { reachedGoals } from "@/lib/core/progression/achievements";
import { expireLeaderboards } from "@/lib/features/leaderboards/refresh";
import { requireAdmin, type Actor } from "@/lib/platform/base/actor";
import { isRefusal, Refusal } from "@/lib/platform/base/refusal";
import type { Context } from "@/lib/platform/db/context";
import type { Tx } from "@/lib/platform/db/database";
import { signal } from "@/lib/platform/db/live";
import { jsonParam, timeParam } from "@/lib/platform/db/raw";
import { gatherPlayers } from "@/lib/tcg-plugin/player-import/gather-players";
import { COUNTERS, type PluginPlayer } from "@/lib/tcg-plugin/player-import/rows";
import type { Mapping } from "./mapping";
import { lockMirror } from "./mode";
import { rowsOf } from "./read-rows";
import type { Source } from "./source";
import type { Freshness } from "./sources/bridge-copy";
import { withReader } from "./sources/with-reader";
import { summarise } from "./summary";
import { pluginLink } from "./tables";

const PLAYERS_TOLD = 1000;

export async function readPlayers(
  context: Context,
  { source, mapping }: { source: Source; mapping: Mapping },
  wanted: Freshness,
) {
  const rows = await withReader(context, source, wanted, (reader) => rowsOf(reader, mapping));
  const catalog = await wholeCatalog(context);
  const { players, problems } = gatherPlayers(catalog, rows, { repeats: "add", round: true });
  return { catalog, players, summary: summarise(players, problems) };
}

function* mirrored(catalog: Catalog, players: readonly PluginPlayer[]): Generator<MirroredPlayer> {
  for (const player of players) {
    const reached = reachedGoals(catalog, player.cards).map((goal) => ({ ...goal, at: undefined }));
    yield {
      uuid: player.uuid,
      cards: [...player.cards].map(([asset, copies]) => ({ asset, copies })),
      counters: [...COUNTERS, "dust" as const]
        .map((name) => ({ name, value: player[name] }))
        .filter(({ value }) => value > 0),
      rewards: [...player.completions, ...reached].map(({ kind, subject, level, at }) => {
        return { kind, subject, level, at };
      }),
    };
  }
}

/**
 * Registers the plugin's players. A name that came from the game itself is never overwritten. A
 * player with no known name is named after the start of their UUID.
 */
async function registerNames(tx: Tx, players: readonly PluginPlayer[], now: Date) {
  const named = players.map(({ uuid, name }) => ({ uuid, name }));
  await tx.execute(sql`
    insert into players (uuid, name, named_at, created_at)
    select given.uuid, coalesce(given.name, left(given.uuid::text, 8)), 'epoch', ${timeParam(now)}
    from jsonb_to_recordset(${jsonParam(named)}) as given(uuid uuid, name text)
    left join players as known using (uuid)
    where known.uuid is null or (known.named_at = 'epoch' and known.name <> given.name)
    order by given.uuid
    on conflict (uuid) do update set name = excluded.name where players.named_at = 'epoch'`);
}

/**
 * Refreshes the mirror if a mapping is saved and `condition` holds, and returns whether it did. If
 * the refresh fails, the mirror keeps its previous data.
 */
async function refresh(context: Context, condition?: SQL, stopping?: AbortSignal) {
  const { db, now } = context;
  const [link] = await db
    .update(pluginLink)
    .set({
      round: sql`${pluginLink.round} + 1`,
      dueAt: sql`${timeParam(now())} + ${pluginLink.everyMinutes} * interval '1 minute'`,
    })
    .where(and(isNotNull(pluginLink.mapping), condition))
    .returning();
  if (!link?.mapping) return false;
  const isLatest = eq(pluginLink.round, link.round);
  try {
    const settings = { source: link.source, mapping: link.mapping };
    const { catalog, players, summary } = await readPlayers(context, settings, { stopping });
    if (summary.totals.cards === 0 && link.summary?.totals.cards)
      throw new Refusal("source_empty", "The plugin's database no longer gives any card.");
    await db.transaction(async (tx) => {
      await lockMirror(tx);
      const done = { fault: null, refreshedAt: now(), summary };
      if ((await tx.update(pluginLink).set(done).where(isLatest).returning()).length === 0) return;
      await registerNames(tx, players, now());
      const changed = await storeMirror(tx, mirrored(catalog, players), now());
      if (catalog.events)
        await revealEventsOf(
          tx,
          catalog,
          players.flatMap(({ cards }) => [...cards.keys()]),
        );
      if (changed.length > 0) await expireLeaderboards(tx);
      await signal(tx, { servers: true, players: changed.slice(0, PLAYERS_TOLD) });
    });
    return true;
  } catch (error) {
    const fault = isRefusal(error) ? error.code : "internal_error";
    if (!stopping?.aborted) await db.update(pluginLink).set({ fault }).where(isLatest);
    throw error;
  }
}

/**
 * Runs the scheduled refresh if it is due. Only one instance claims it. A refusal is not thrown: it
 * is stored, and the admin's page shows it.
 */
export async function refreshMirror(context: Context, stopping?: AbortSignal): Promise<void> {
  await refresh(context, lte(pluginLink.dueAt, context.now()), stopping).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
  });
}

export async function refreshNow(context: Context, actor: Actor): Promise<void> {
  requireAdmin(actor);
  if (!(await refresh(context)))
    throw new Refusal("mapping_missing", "Choose the plugin's columns first.");
}
