import { inArray, sql } from "drizzle-orm";
import { loadDiscovered } from "@/lib/core/binder/queries";
import { NO_HOLDINGS } from "@/lib/core/binder/rules";
import { addImportedStock } from "@/lib/core/deliveries/imported-stock";
import type { Turn } from "@/lib/core/ledger/command";
import { assets } from "@/lib/core/ledger/tables";
import { nameAbsentPlayers } from "@/lib/core/players/name-absent-players";
import { registerPlayers } from "@/lib/core/players/register-players";
import { players } from "@/lib/core/players/tables";
import { carryOver, loadRewardKeys } from "@/lib/core/progression/carry-over";
import type { Db } from "@/lib/platform/db/database";
import { jsonParam } from "@/lib/platform/db/raw";
import { planPlayer, type Plan, type Terms } from "./plan-player";
import type { Destination } from "./report";
import type { PluginPlayer } from "./rows";
import { importedPlayers } from "./tables";

const NAME_FROM_UUID = 8;

type Keys = ReadonlyMap<string, string>;

const rekey = (amounts: Iterable<[string, number]>, keys: Keys) =>
  [...amounts].map(([key, amount]) => [keys.get(key) ?? key, amount] as const);

async function loadAssetKeys(db: Db): Promise<{ names: Keys; ids: Keys }> {
  const rows = await db.select().from(assets);
  return {
    names: new Map(rows.map(({ id, name }) => [String(id), name])),
    ids: new Map(rows.map(({ id, name }) => [name, String(id)])),
  };
}

async function loadRegistered(db: Db, batch: readonly PluginPlayer[]): Promise<Set<string>> {
  const uuids = batch.map(({ uuid }) => uuid);
  const rows = await db
    .select({ uuid: players.uuid })
    .from(players)
    .where(inArray(players.uuid, uuids));
  return new Set(rows.map(({ uuid }) => uuid));
}

async function plan(db: Db, terms: Terms, batch: readonly PluginPlayer[], registered: Set<string>) {
  const uuids = batch.map(({ uuid }) => uuid);
  const { names, ids } = await loadAssetKeys(db);
  const rows = await db
    .select()
    .from(importedPlayers)
    .where(inArray(importedPlayers.player, uuids));
  const before = new Map(rows.map(({ player, amounts }) => [player, amounts]));
  const discovered = await loadDiscovered(db, uuids);
  const earned = await loadRewardKeys(db, uuids);
  const plans = batch.map((player) =>
    planPlayer(terms, player, {
      isRegistered: registered.has(player.uuid),
      imported: new Map(rekey(Object.entries(before.get(player.uuid) ?? {}), names)),
      discovered: discovered.get(player.uuid) ?? NO_HOLDINGS,
      earned,
    }),
  );
  return { plans, ids };
}

/** What `importBatch` would do. It only reads. */
export const planBatch = async (db: Db, terms: Terms, batch: readonly PluginPlayer[]) =>
  (await plan(db, terms, batch, await loadRegistered(db, batch))).plans;

async function remember({ tx }: Turn, plans: readonly Plan[], ids: Keys): Promise<void> {
  const rows = plans.flatMap(({ player, imported }) =>
    imported ? [{ player, amounts: Object.fromEntries(rekey(imported, ids)) }] : [],
  );
  await tx.execute(sql`
    insert into imported_players (player, amounts)
    select * from jsonb_to_recordset(${jsonParam(rows)}) as brought(player uuid, amounts jsonb)
    on conflict (player) do update set amounts = excluded.amounts`);
}

/**
 * Imports a batch of players. The plan is made after `registerPlayers` has locked them, so that two
 * simultaneous imports do not both add the same copies.
 */
export async function importBatch(turn: Turn, copies: Destination, batch: readonly PluginPlayer[]) {
  const { tx, now } = turn;
  const registered = await loadRegistered(tx, batch);
  const sightings = batch.map(({ uuid, name = uuid.slice(0, NAME_FROM_UUID) }) => {
    return { uuid, name, joined: false };
  });
  await registerPlayers(tx, sightings, now);
  await nameAbsentPlayers(
    tx,
    batch.flatMap(({ uuid, name }) => (name && registered.has(uuid) ? [{ uuid, name }] : [])),
  );
  const { plans, ids } = await plan(tx, { ...turn, copies }, batch, registered);
  const operations = plans.flatMap((one) => one.operations);
  await carryOver(turn, {
    operations,
    discoveries: plans.flatMap((one) => one.discoveries),
    tallies: plans.flatMap((one) => one.tallies),
    paid: plans.flatMap((one) => one.paid),
    due: plans.flatMap((one) => one.due),
  });
  const leftInGame = operations
    .flatMap(({ moves }) => moves)
    .flatMap(({ to, asset, amount }) =>
      to.place === "game" ? [{ player: to.player, asset, amount }] : [],
    );
  await addImportedStock(turn, leftInGame);
  await remember(turn, plans, ids);
  return plans;
}
