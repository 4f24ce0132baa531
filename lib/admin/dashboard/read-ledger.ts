import { lt, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { utcDayOf } from "@/lib/core/activity/queries";
import { addDays, addMs, DAY_MS, daysUpTo, localDay } from "@/lib/platform/base/time";
import type { Tx } from "@/lib/platform/db/database";
import { epochMs, int8, jsonParam, queryRows, timeParam } from "@/lib/platform/db/raw";
import { WEEK } from "./days";
import { storeDeeds } from "./past-activity";
import { daysSince, markStale } from "./stale-days";
import { awaitedOperations } from "./tables";

// The ledger is followed by id and not by time, so that an operation is counted whatever date it
// bears. An id is taken before its transaction commits, so a lower id can appear after a higher
// one. The ids that are missing are therefore looked for again at each round.

const OPERATIONS_PER_BATCH = 10_000;
/** An id that is still missing after this long belonged to a transaction that failed. */
const AWAITED_MS = DAY_MS;

export interface Reading {
  tx: Tx;
  now: Date;
  timeZone: string;
}

/** The local days of the chosen operations. The ends of each UTC day are enough to tell them. */
async function daysOf({ tx, timeZone }: Reading, chosen: SQL): Promise<string[]> {
  const rows = await queryRows(
    tx,
    z.object({ ms: int8 }),
    sql`
      select ${epochMs(sql`unnest(array[min(created_at), max(created_at)])`)} as ms
      from ledger_operations where ${chosen} group by ${utcDayOf(sql`created_at`)} order by 1`,
  );
  return rows.map(({ ms }) => localDay(new Date(ms), timeZone));
}

/** Stores the activity that these operations prove, and marks every day whose totals they change. */
async function noteOperations(reading: Reading, chosen: SQL): Promise<void> {
  const { tx, now, timeZone } = reading;
  const days = await daysOf(reading, chosen);
  if (!days[0]) return;
  await storeDeeds(tx, chosen);
  const today = localDay(now, timeZone);
  const reversedSales = await daysOf(
    reading,
    sql`id in (
      select operation_id from sales where operation_id in (
        select (detail ->> 'reverses')::bigint from ledger_operations
        where kind = 'reversal' and ${chosen}))`,
  );
  await markStale(tx, [
    ...days,
    // A player's activity on one day changes how they are counted on the next day that they come.
    ...daysSince(days[0], today),
    // A sale counts in the prices of two weeks.
    ...reversedSales
      .flatMap((day) => daysUpTo(addDays(day, 2 * WEEK - 1), 2 * WEEK))
      .filter((day) => day <= today),
  ]);
}

/** Reads a batch of the operations after `read` and up to `end`. Returns the batch's last id. */
export async function readNextOperations(reading: Reading, read: number, end: number) {
  const { tx, now } = reading;
  const last = Math.min(end, read + OPERATIONS_PER_BATCH);
  const inBatch = sql`id > ${read} and id <= ${last}`;
  // The missing ids are noted first. One that commits in between is then read twice, and not missed.
  await tx.execute(sql`
    insert into awaited_operations (id, noticed_at)
    select id, ${timeParam(now)} from (
      select generate_series(${read + 1}::bigint, ${last}::bigint)
      except select id from ledger_operations where ${inBatch}) as missing(id)
    where coalesce((select max(created_at) from ledger_operations where ${inBatch}), 'infinity')
      > ${timeParam(addMs(now, -AWAITED_MS))} or ${last === end}::boolean`);
  await noteOperations(reading, inBatch);
  return last;
}

/** Reads the operations that have committed since their ids were found missing. */
export async function readLateOperations(reading: Reading): Promise<void> {
  const { tx, now } = reading;
  const found = await queryRows(
    tx,
    z.object({ id: int8 }),
    sql`
      delete from awaited_operations as awaited
      where exists (select from ledger_operations where id = awaited.id) returning id`,
  );
  const ids = jsonParam(found.map(({ id }) => id));
  if (found.length > 0)
    await noteOperations(reading, sql`id in (select jsonb_array_elements_text(${ids})::bigint)`);
  await tx
    .delete(awaitedOperations)
    .where(lt(awaitedOperations.noticedAt, addMs(now, -AWAITED_MS)));
}
