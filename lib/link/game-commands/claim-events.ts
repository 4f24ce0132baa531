import { sql } from "drizzle-orm";
import { z } from "zod";
import { readNumberedId } from "@/lib/contracts/protocol/event-sequences";
import { sha256 } from "@/lib/platform/base/tokens";
import type { Tx } from "@/lib/platform/db/database";
import { together } from "@/lib/platform/db/pipeline";
import { param, statement } from "@/lib/platform/db/statement";

const KEPT_CHARACTERS = 3;

/** Stored rows depend on this size, so it must never change. */
const NUMBERS_PER_BLOCK = 4096;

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
 * Creates or locks the rows of the batch's sequences, in a fixed order that avoids deadlocks. An
 * update whose condition is false still locks its row.
 */
const lockBlocks = statement({
  takes: { server: param.integer, blocks: param.json },
  sql: ({ server, blocks }) => sql`
    insert into event_sequences (server_id, name, block, seen)
    select ${server}, name, block, '{}'
    from jsonb_to_recordset(${blocks}) as sent(name text, block bigint) order by name, block
    on conflict (server_id, name, block) do update set seen = excluded.seen where false`,
});

/**
 * Stores a number for each event that has one, and a digest for the others. Returns the ids of the
 * events that were already seen. A numbered event is also looked for among the digests, because the
 * site may have received it before an upgrade. Inserting in digest order avoids deadlocks.
 */
const markAsSeen = statement({
  takes: { server: param.integer, events: param.json },
  gives: z.object({ id: z.string() }),
  sql: ({ server, events }) => sql`
    with sent as materialized (
      select *, (select true from seen_events where server_id = ${server} and event_id = sent.id) as old
      from jsonb_to_recordset(${events})
        as sent(id text, digest uuid, name text, block bigint, number bigint)
    ), claimed as (
      insert into event_digests (digest)
      select digest from sent where name is null and old is null
      order by digest on conflict do nothing returning digest
    ), numbered as (
      update event_sequences as kept set seen = seen + added
      from (
        select name, block, range_agg(int8range(number, number, '[]')) as added
        from sent where name is not null group by name, block) as batch
      where (kept.server_id, kept.name, kept.block) = (${server}, batch.name, batch.block)
    )
    select id from sent where case when name is null then digest not in (select digest from claimed)
      else old or (select true from event_digests where digest = sent.digest) or (
        select seen @> number from event_sequences as kept
        where (kept.server_id, kept.name, kept.block) = (${server}, sent.name, sent.block)) end`,
});

function keysOf(server: number, id: string) {
  const digest = eventDigest(server, id);
  const numbered = readNumberedId(id);
  if (!numbered) return { id, digest };
  const { sequence: name, number } = numbered;
  return { id, digest, name, number, block: Math.floor(number / NUMBERS_PER_BLOCK) };
}

/**
 * Marks the events as seen, and returns those that are new. Call it before locking any player, since
 * a server may number the events of several routes in one sequence.
 */
export async function claimEvents<Event extends { id: string }>(
  tx: Tx,
  server: number,
  events: readonly Event[],
): Promise<Event[]> {
  const unseen = new Set(events.map(({ id }) => id));
  const sent = [...unseen].map((id) => keysOf(server, id));
  const blocks = new Map<string, object>();
  for (const { name, block } of sent) if (name) blocks.set(`${name} ${block}`, { name, block });
  // The lock is a statement of its own, so that the next one sees what the last holder wrote.
  const [, repeated] = await together(
    tx,
    blocks.size > 0 && lockBlocks(tx, { server, blocks: [...blocks.values()] }),
    markAsSeen(tx, { server, events: sent }),
  );
  for (const { id } of repeated) unseen.delete(id);
  return events.filter(({ id }) => unseen.delete(id));
}
