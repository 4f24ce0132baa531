import { sql } from "drizzle-orm";
import { z } from "zod";
import { sha256 } from "@/lib/platform/base/tokens";
import type { Tx } from "@/lib/platform/db/database";
import { param, statement } from "@/lib/platform/db/statement";

const KEPT_CHARACTERS = 3;

/**
 * Reduces an event id of any length to 16 bytes: 104 bits of hash, then the id's last characters
 * unhashed, so that consecutive ids share a page of the index. Digests are stored for good, so this
 * function must never change.
 */
export function eventDigest(serverId: number, id: string): string {
  const ending = Buffer.from(id.slice(-KEPT_CHARACTERS)).toString("hex");
  const stem = sha256(`${serverId} ${id.slice(0, -KEPT_CHARACTERS)}`);
  return stem.slice(0, 32 - 2 * KEPT_CHARACTERS) + ending.padStart(2 * KEPT_CHARACTERS, "0");
}

/**
 * Stores the digests, and returns the ids of the events that were already seen. Inserting in digest
 * order avoids deadlocks.
 */
const insertDigests = statement({
  takes: { server: param.integer, events: param.json },
  gives: z.object({ id: z.string() }),
  sql: ({ server, events }) => sql`
    with sent as materialized (
      select * from jsonb_to_recordset(${events}) as sent(id text, digest uuid)
    ), claimed as (
      insert into event_digests (digest)
      select digest from sent
      where not exists (select from seen_events where server_id = ${server} and event_id = sent.id)
      order by digest on conflict do nothing returning digest
    )
    select id from sent where digest not in (select digest from claimed)`,
});

/** Marks the events as seen, and returns those that are new. */
export async function claimEvents<Event extends { id: string }>(
  tx: Tx,
  server: number,
  events: readonly Event[],
): Promise<Event[]> {
  const unseen = new Set(events.map(({ id }) => id));
  const sent = [...unseen].map((id) => ({ id, digest: eventDigest(server, id) }));
  for (const { id } of await insertDigests(tx, { server, events: sent })) unseen.delete(id);
  return events.filter(({ id }) => unseen.delete(id));
}
