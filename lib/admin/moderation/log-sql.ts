import { and, desc, gte, inArray, lt, or, sql, type SQL } from "drizzle-orm";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { searchItems } from "@/lib/content/catalog/search-items";
import { DEAL_KINDS, kindsMeant } from "@/lib/contracts/protocol/operations";
import { assetIdOf, assetIdsOf, assets, operations } from "@/lib/core/ledger/tables";
import { isAmongMatches, moduleAssetsMatching } from "@/lib/core/module-api/search-assets";
import { isAsset, isCurrency, type Asset } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { jsonParam, startOfDay } from "@/lib/platform/db/raw";
import { playersMeant, type LogSearch } from "./players-meant";

/**
 * The most items for which `byItem` is used. When a search matches more, recent operations are
 * likely to involve one of them, so filtering the log from its newest row is faster.
 */
const MAX_ITEMS_MERGED = 30;

const MAX_DEALS_SCANNED = 2000;

const { id, createdAt } = operations;

/**
 * True unless money is all that the operation moved. It is also true of an operation with no
 * entries, such as a deposit that was held in full.
 */
const isNotOnlyMoney = sql`coalesce((
  select bool_or(asset_id <> ${assetIdOf("money")}) from ledger_entries where operation_id = ${id}
), true)`;

// The tables that name an operation's assets. A deposit that was held in full has no ledger entry.
const MOVES = [sql`ledger_entries`, sql`held_deposits`];

interface ItemsMeant {
  named: Asset[];
  /** A subquery for the ids of modules' assets, when they are too many to name. */
  others?: SQL;
}

async function itemsMeant(db: Db, catalog: Catalog, search: string): Promise<ItemsMeant> {
  if (isAsset(search)) return { named: [search] };
  const named = searchItems(catalog, { q: search });
  const others = moduleAssetsMatching(search);
  if (!others) return { named };
  const found = await db
    .select({ name: assets.name })
    .from(assets)
    .where(
      sql`${assets.id} = any(array(select * from ${others} as matching limit ${MAX_ITEMS_MERGED + 1}))`,
    );
  if (found.length > MAX_ITEMS_MERGED) return { named, others };
  return { named: [...named, ...found.map(({ name }) => name)] };
}

/**
 * Tests whether an operation involves one of the items. The `+ 0` stops PostgreSQL from using the
 * index by asset, so it reads only the few rows of that operation.
 */
function moves({ named, others }: ItemsMeant): SQL {
  const tests = MOVES.map((table) => {
    const isMeant = or(
      sql`asset_id + 0 = any(array${assetIdsOf(named)})`,
      others && isAmongMatches(sql`${table}.asset_id`, others),
    );
    return sql`(select true from ${table} where operation_id = ${id} and ${isMeant} limit 1)`;
  });
  return sql`coalesce(${sql.join(tests, sql`, `)}, false)`;
}

async function involves(
  db: Db,
  who: string | undefined,
  acceptsPart: boolean,
): Promise<SQL | undefined> {
  if (!who) return undefined;
  const uuids = (await playersMeant(db, who, acceptsPart)).map(({ uuid }) => uuid);
  return or(inArray(operations.player, uuids), inArray(operations.counterparty, uuids));
}

/**
 * Finds the newest operations of each item through the index by asset, then merges them. This stays
 * fast even for an item that rarely moves.
 */
function byItem(items: SQL, where: SQL, after: number | undefined, rows: number): SQL {
  const heads = MOVES.map(
    (table) => sql`(
      select distinct operation_id from ${table}
      where asset_id = item.id ${after ? sql`and operation_id < ${after}` : sql``}
        and (select ${where} from ${operations} where ${id} = operation_id)
      order by operation_id desc limit ${rows})`,
  );
  return sql`select distinct operation_id from ${items} as item
    cross join lateral (${sql.join(heads, sql` union all `)}) as head
    order by operation_id desc limit ${rows}`;
}

/**
 * Finds the newest operations of each kind through the index by kind, then merges them. This stays
 * fast even when many operations of other kinds, such as drops, are more recent. The kind is
 * tested as a range and sorted on, so that only that index gives the order. With a plain equality,
 * PostgreSQL may walk the whole log by id instead.
 */
const byKind = (kinds: readonly string[], where: SQL | undefined, rows: number) => sql`
  select head.id from jsonb_array_elements_text(${jsonParam(kinds)}) as wanted cross join lateral (
    select ${id} from ${operations} where ${and(sql`${operations.kind} between wanted and wanted`, where)}
    order by ${operations.kind} desc, ${id} desc limit ${rows}
  ) as head order by head.id desc limit ${rows}`;

/** Few deals are faster to go through than the moves of an item that every player was given. */
async function hasFewDeals(db: Db): Promise<boolean> {
  const latest = byKind(DEAL_KINDS, undefined, MAX_DEALS_SCANNED);
  return (await db.$count(sql`(${latest}) as latest`)) < MAX_DEALS_SCANNED;
}

/**
 * The query for a page's ids, newest first. It starts from the narrowest index that the
 * filters allow: the player's, the days', the item's or the kind's.
 */
export async function findInLog(db: Db, catalog: Catalog, query: LogSearch, rows: number) {
  const { kind, item, from, until, after, acceptsPartOfName = false } = query;
  const { timezone, money } = catalog.settings;
  const parties = and(
    await involves(db, query.player, acceptsPartOfName),
    await involves(db, query.with, acceptsPartOfName),
  );
  const days = and(
    from ? gte(createdAt, startOfDay(from, timezone)) : undefined,
    until ? lt(createdAt, startOfDay(until, timezone, 1)) : undefined,
  );
  const kinds = kindsMeant(kind);
  const isOfKind = kinds && inArray(operations.kind, kinds);
  const isShown = money.enabled ? undefined : isNotOnlyMoney;
  const matching = item ? await itemsMeant(db, catalog, item) : undefined;
  const named = matching?.others ? undefined : matching?.named;
  if (named?.length === 0) return sql`select 0::bigint where false`;
  const isFew = named && named.length <= MAX_ITEMS_MERGED && !named.some(isCurrency);
  if (isFew && !parties && !days && !(kind === "deals" && (await hasFewDeals(db))))
    return byItem(assetIdsOf(named), and(isOfKind, isShown) ?? sql`true`, after, rows);

  const lastTime = sql`(select created_at from ledger_operations as last
    where last.id <= ${after} order by last.id desc limit 1)`;
  const isPast = days
    ? sql`${createdAt} <= ${lastTime} and (${createdAt} < ${lastTime} or ${id} < ${after})`
    : sql`${id} < ${after}`;
  const rest = and(isShown, matching && moves(matching), after ? isPast : undefined);
  if (kinds && !matching && !parties && !days) return byKind(kinds, rest, rows);
  // A search by date sorts by time, to use that index. Ids are only roughly in time order.
  const order = days ? [desc(createdAt), desc(id)] : [desc(id)];
  return sql`select ${id} from ${operations} where ${and(isOfKind, parties, days, rest) ?? sql`true`}
    order by ${sql.join(order, sql`, `)} limit ${rows}`;
}
