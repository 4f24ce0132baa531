import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Turn } from "@/lib/core/ledger/command";
import { shownCounters } from "@/lib/core/plugin-views/shown";
import type { Db } from "@/lib/platform/db/database";
import { queryRows } from "@/lib/platform/db/raw";
import { param, statement } from "@/lib/platform/db/statement";
import type { Tally } from "./activities";

const addToCounters = statement({
  takes: { rows: param.json, now: param.time },
  sql: ({ rows, now }) => sql`
    insert into counters (player, name, value, changed_at)
    select player, name, sum(added), ${now}
    from jsonb_to_recordset(${rows}) as tally(player uuid, name text, added float8)
    group by player, name
    on conflict (player, name) do update
    set value = counters.value + excluded.value, changed_at = excluded.changed_at`,
});

export async function addTallies({ tx, now }: Turn, tallies: readonly Tally[]): Promise<void> {
  const rows = tallies
    .filter(([, , added]) => added > 0)
    .map(([player, name, added]) => ({ player, name, added }));
  if (rows.length > 0) await addToCounters(tx, { rows, now });
}

/** Loads a player's counters, and returns a function that gives each by name, or 0. */
export async function loadCounters(db: Db, player: string): Promise<(name: string) => number> {
  const rows = await queryRows(
    db,
    z.object({ name: z.string(), value: z.coerce.number() }),
    sql`select name, value from ${shownCounters} as counters where player = ${player}`,
  );
  const values = new Map(rows.map(({ name, value }) => [name, value]));
  return (name) => values.get(name) ?? 0;
}
