import { sql } from "drizzle-orm";
import { z } from "zod";
import { actorRef } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Tx } from "@/lib/platform/db/database";
import { violates } from "@/lib/platform/db/faults";
import { int8 } from "@/lib/platform/db/raw";
import { param, statement } from "@/lib/platform/db/statement";
import { toEntries, type Operation } from "./rules";

// Debiting an asset that has no balance row inserts a negative row, which the constraint
// `balances_not_negative` refuses.
const writeOperations = statement({
  takes: { heads: param.json, lines: param.json, now: param.time },
  gives: z.object({ id: int8 }),
  sql: ({ heads, lines, now }) => sql`
    with head as materialized (
      select nextval('ledger_operations_id_seq') as id, *
      from jsonb_to_recordset(${heads})
        as head(position integer, kind text, actor text, player uuid, counterparty uuid, detail jsonb)
    ), line as materialized (
      select line.*, (select id from assets where name = line.asset) as asset_id
      from jsonb_to_recordset(${lines})
        as line(position integer, line integer, place text, player uuid, asset text, amount bigint)
    ), change as materialized (
      select player, place, asset_id, sum(amount) as amount
      from line where player is not null group by player, place, asset_id
    ), new_operations as (
      insert into ledger_operations (id, kind, actor, player, counterparty, detail, created_at)
      select id, kind, actor, player, counterparty, detail, ${now} from head
    ), new_entries as (
      insert into ledger_entries (operation_id, line, place, player, asset_id, amount)
      select head.id, line.line, line.place, line.player, line.asset_id, line.amount
      from line join head using (position)
    ), updated as (
      update balances set amount = balances.amount + change.amount from change
      where (balances.player, balances.place, balances.asset_id)
        = (change.player, change.place, change.asset_id)
      returning balances.player, balances.place, balances.asset_id
    ), new_balances as (
      insert into balances (player, place, asset_id, amount)
      select * from change where not exists (
        select from updated where (updated.player, updated.place, updated.asset_id)
          = (change.player, change.place, change.asset_id))
    )
    select id from head order by position`,
});

/**
 * Writes operations, their entries and the balances in one statement, and returns their ids. The
 * players must be locked. Commands call `settle` instead, which also records discoveries,
 * objectives and rewards.
 */
export async function post(tx: Tx, operations: readonly Operation[], now: Date): Promise<number[]> {
  if (operations.length === 0) return [];
  const heads = operations.map(({ kind, actor, player, counterparty, detail = {} }, position) => {
    return { position, kind, actor: actorRef(actor), player, counterparty, detail };
  });
  const lines = operations.flatMap(({ moves }, position) =>
    toEntries(moves).map((entry, line) => ({ ...entry, position, line })),
  );
  try {
    const rows = await writeOperations(tx, { heads, lines, now });
    return rows.map((row) => row.id);
  } catch (error) {
    if (violates(error, "balances_not_negative")) {
      throw new Refusal("insufficient_balance", "The vault does not hold enough for this.");
    }
    if (violates(error, "balances_not_huge")) {
      throw new Refusal("balance_too_large", "A balance is limited to 10^15.");
    }
    throw error;
  }
}
