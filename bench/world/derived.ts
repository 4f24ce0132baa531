import { sql } from "drizzle-orm";

const NUMBERED = ["ledger_operations", "listings", "orders", "trades"];

/**
 * Fills the other tables with the rows that the history would have left there. Queries on an empty
 * table would be unrealistically fast.
 */
export const DERIVED_ROWS = [
  ...NUMBERED.map((table) =>
    sql.raw(`select setval(pg_get_serial_sequence('${table}', 'id'), max(id)) from ${table}`),
  ),
  sql`insert into balances (player, place, asset_id, amount)
    select player, place, asset_id, sum(amount) from ledger_entries where player is not null
    group by 1, 2, 3`,
  sql`insert into notifications (player, kind, asset_id, amount, currency, price, other, read, created_at)
    select player, 'sold', asset_id, amount, currency, price, counterparty,
      sales.created_at < now() - interval '3 days', sales.created_at
    from sales join ledger_operations on id = operation_id
    where sales.created_at > now() - interval '29 days' order by id`,
  sql`insert into idempotency_keys (actor, key, fingerprint, answer, created_at)
    select actor, md5(id::text), left(md5(kind), 16), json_build_object('id', id), created_at
    from ledger_operations where kind not in ('drop', 'import') order by 1, 2`,
  sql`insert into event_digests (digest) select md5(id || ':' || kill)::uuid
    from ledger_operations, generate_series(1, 3) as kill where kind = 'drop' order by 1`,
  sql`insert into wishes (player, asset_id)
    select player, asset_id from orders on conflict do nothing`,
  sql`insert into news (player, kind, subject, level, created_at)
    select player, kind, subject, level, earned_at from rewards where kind = 'collection'
    order by earned_at`,
  sql`insert into deliveries (player, kind, text, state, created_at, updated_at)
    select player, 'message', '<green>Bravo !', 'done', earned_at, earned_at from rewards
    where earned_at > now() - interval '6 days'`,
  sql`update players set title = subject
    from (select player, max(subject) as subject from rewards where kind = 'title' group by 1) as worn
    where uuid = player`,
];
