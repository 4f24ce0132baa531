import { setImmediate as breathe } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { assets, IS_CATALOG_ITEM } from "@/lib/core/ledger/tables";
import { sha256 } from "@/lib/platform/base/tokens";
import type { Tx } from "@/lib/platform/db/database";
import { jsonParam, timeParam } from "@/lib/platform/db/raw";
import { mirroredCards, mirroredCounters, mirroredPlayers, mirroredRewards } from "./tables";

const PLAYERS_AT_ONCE = 500;

export interface MirroredPlayer {
  uuid: string;
  cards: { asset: string; copies: number }[];
  counters: { name: string; value: number }[];
  rewards: { kind: string; subject: string; level: string; at: Date | undefined }[];
}

type Changed = MirroredPlayer & { digest: string };

export async function clearMirror(tx: Tx): Promise<void> {
  for (const table of [mirroredCards, mirroredCounters, mirroredRewards, mirroredPlayers])
    await tx.delete(table);
}

async function write(tx: Tx, batch: readonly Changed[], now: Date) {
  const uuids = jsonParam(batch.map(({ uuid }) => uuid));
  const inBatch = sql`old.player in (select jsonb_array_elements_text(${uuids})::uuid)`;
  const rowsOf = (part: "cards" | "counters" | "rewards") =>
    jsonParam(batch.flatMap((one) => one[part].map((row) => ({ player: one.uuid, ...row }))));
  // Rows are updated, not replaced, so that they keep the time at which they were first seen.
  await tx.execute(sql`
    with fresh as (
      select player, assets.id as asset_id, copies
      from jsonb_to_recordset(${rowsOf("cards")}) as given(player uuid, asset text, copies bigint)
      join assets on assets.name = asset
    ), gone as (
      delete from mirrored_cards as old
      where ${inBatch} and (player, asset_id) not in (select player, asset_id from fresh)
    )
    insert into mirrored_cards (player, asset_id, copies, discovered_at)
    select *, ${timeParam(now)} from fresh
    on conflict (player, asset_id) do update set copies = excluded.copies
    where mirrored_cards.copies <> excluded.copies`);
  await tx.execute(sql`
    with fresh as (
      select * from jsonb_to_recordset(${rowsOf("counters")}) as given(player uuid, name text, value bigint)
    ), gone as (
      delete from mirrored_counters as old
      where ${inBatch} and (player, name) not in (select player, name from fresh)
    )
    insert into mirrored_counters (player, name, value, changed_at)
    select *, ${timeParam(now)} from fresh
    on conflict (player, name) do update set value = excluded.value, changed_at = excluded.changed_at
    where mirrored_counters.value <> excluded.value`);
  await tx.execute(sql`delete from mirrored_rewards as old where ${inBatch}`);
  await tx.execute(sql`
    insert into mirrored_rewards (player, kind, subject, level, earned_at)
    select player, kind, subject, level, min("at") from jsonb_to_recordset(${rowsOf("rewards")})
      as given(player uuid, kind text, subject text, level text, "at" timestamptz)
    group by player, kind, subject, level`);
  await tx.execute(sql`delete from mirrored_players as old where ${inBatch}`);
  const digests = batch
    .filter(({ digest }) => digest)
    .map(({ uuid, digest }) => ({ uuid, digest }));
  await tx.execute(sql`
    insert into mirrored_players (player, digest)
    select * from jsonb_to_recordset(${jsonParam(digests)}) as given(uuid uuid, digest text)`);
}

/**
 * Makes the mirror hold exactly these players, who must already be registered. Returns the UUIDs of
 * those whose data changed.
 */
export async function storeMirror(tx: Tx, players: Iterable<MirroredPlayer>, now: Date) {
  const stored = new Map(
    (await tx.select().from(mirroredPlayers)).map((r) => [r.player, r.digest]),
  );
  // The digest uses asset ids and not names, since a rename can give a name to another asset.
  const ids = new Map<string, number>(
    (await tx.select().from(assets).where(IS_CATALOG_ITEM)).map((r) => [r.name, r.id]),
  );
  const changed: Changed[] = [];
  let seen = 0;
  for (const player of players) {
    const cards = player.cards.map(({ asset, copies }) => [ids.get(asset), copies]);
    const digest = sha256(JSON.stringify([cards, player.counters, player.rewards]));
    if (stored.get(player.uuid) !== digest) changed.push({ ...player, digest });
    stored.delete(player.uuid);
    if (++seen % PLAYERS_AT_ONCE === 0) await breathe();
  }
  for (const uuid of stored.keys())
    changed.push({ uuid, cards: [], counters: [], rewards: [], digest: "" });
  for (let at = 0; at < changed.length; at += PLAYERS_AT_ONCE) {
    await write(tx, changed.slice(at, at + PLAYERS_AT_ONCE), now);
    await breathe();
  }
  return changed.map(({ uuid }) => uuid);
}
