import { sql } from "drizzle-orm";
import { z } from "zod";
import { foldedName, playerColumns } from "@/lib/core/players/queries";
import { noticeColumns, noticesRow } from "@/lib/features/profiles/notices";
import type { Db } from "@/lib/platform/db/database";
import { int8, onlyRow } from "@/lib/platform/db/raw";
import { param, statement } from "@/lib/platform/db/statement";

// PostgreSQL stamps every row with the number of the transaction that wrote it, in the hidden
// column `xmin`. So the database itself says whether a player's things have changed. No command
// has to remember to announce a change, and no signal has to arrive.

/** With `players`, these hold everything about a player that a cached page shows. */
const WATCHED_TABLES = ["balances", "discoveries", "rewards"];

const NOBODY = "00000000-0000-0000-0000-000000000000";

const rowsOfPlayer = sql.raw(
  WATCHED_TABLES.map((table) => `select xmin from ${table} where player = watched.uuid`).join(
    " union all ",
  ),
);

// `xmin` has 32 bits and wraps around, so it is compared by its age. A row so old that its age has
// wrapped too looks like a write in the future, which only keeps its pages out of the cache.
const read = statement({
  takes: { viewer: param.uuid, owner: param.uuid, name: param.text, withMoney: param.boolean },
  gives: noticesRow.extend({
    horizon: int8,
    lastWrite: int8,
    rows: int8,
    owners: z.string().nullable(),
  }),
  sql: ({ viewer, owner, name, withMoney }) => sql`
    with owners as (
      select xmin, uuid, ${playerColumns.tag} as tag from players
      where uuid = ${owner} or ${foldedName} = ${name}),
    watched as (
      select xmin, uuid from owners
      union all select xmin, uuid from players
      where uuid = ${viewer} and uuid not in (select uuid from owners)),
    written as (
      select count(*) as rows, min(age(versions.xmin)) as age
      from watched, lateral (select watched.xmin union all ${rowsOfPlayer}) as versions)
    select oldest::text::bigint as horizon, rows,
      coalesce(oldest::text::bigint + age(xid(oldest)) - age, 0) as "lastWrite",
      (select string_agg(concat(uuid, tag), ' ' order by uuid) from owners) as owners,
      ${noticeColumns(viewer, withMoney)}
    from written, pg_snapshot_xmin(pg_current_snapshot()) as oldest`,
});

export interface Subjects {
  /** The UUID of the signed-in player. */
  viewer: string | undefined;
  /** The name or UUID of the player whose page it is, in lower case. */
  owner: { uuid: string } | { name: string } | undefined;
  withMoney: boolean;
}

/**
 * Where the database stands for a page's viewer and owner, in one query.
 *
 * - Every transaction numbered below `horizon` has ended, so any later query sees what it wrote.
 * - `lastWrite` is the number of the newest transaction that wrote one of these players' rows.
 * - `rows` counts those rows, because a deleted row leaves no stamp.
 * - `owners` lists the players who answer to the owner's name, and is null if none does.
 */
export async function readRevision(db: Db, { viewer = NOBODY, owner, withMoney }: Subjects) {
  const { uuid = NOBODY, name = "" }: { uuid?: string; name?: string } = owner ?? {};
  const row = onlyRow(await read(db, { viewer, owner: uuid, name, withMoney }));
  const { horizon, lastWrite, rows, owners, ...notices } = row;
  return { horizon, lastWrite, rows, owners, notices };
}
