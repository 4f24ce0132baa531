import { sql } from "drizzle-orm";
import type { Tx } from "@/lib/platform/db/database";
import { param, statement } from "@/lib/platform/db/statement";
import { keepFormerNames } from "./former-names";

export interface Sighting {
  uuid: string;
  name: string;
  /**
   * True for a join. Only a join renames a player or takes a name from another player, since other
   * events may come from an old backlog.
   */
  joined: boolean;
}

// `on conflict` locks an existing player's row even when its `where` leaves the row unchanged.
const upsertPlayers = statement({
  takes: { seen: param.json, now: param.time },
  sql: ({ seen, now }) => sql`
    with seen as (
      select * from jsonb_to_recordset(${seen})
        as seen(uuid uuid, name text, joined boolean, position integer)
    ), kept as (${keepFormerNames(sql`select uuid, name from seen where joined`, now)})
    insert into players (uuid, name, named_at, created_at)
    select uuid, name,
      case when joined then ${now} else 'epoch' end + position * interval '1 microsecond',
      ${now}
    from seen order by uuid
    on conflict (uuid) do update set name = excluded.name, named_at = excluded.named_at
    where players.uuid in (select uuid from seen where joined)`,
});

/** Adds or renames the players, and locks them in UUID order. `sightings` must be oldest first. */
export async function registerPlayers(tx: Tx, sightings: readonly Sighting[], now: Date) {
  const latest = new Map<string, Sighting & { position: number }>();
  for (const [position, sighting] of sightings.entries()) {
    if (sighting.joined || !latest.has(sighting.uuid)) {
      latest.set(sighting.uuid, { ...sighting, position });
    }
  }
  await upsertPlayers(tx, { seen: [...latest.values()], now });
}
