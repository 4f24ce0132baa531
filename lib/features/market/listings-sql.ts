import { and, asc, desc, eq, or, sql, type SQL } from "drizzle-orm";
import type { ListingSort } from "@/lib/contracts/protocol/market";
import { assets, IS_CATALOG_ITEM } from "@/lib/core/ledger/tables";
import { playerColumns } from "@/lib/core/players/queries";
import { players } from "@/lib/core/players/tables";
import type { Currency } from "@/lib/platform/base/asset";
import type { Market } from "@/lib/platform/base/markets";
import { preparedQuery } from "@/lib/platform/db/statement";
import { NO_CEILING } from "./deal-scores";
import { FROZEN_PLAYERS } from "./frozen-players";
import type { Scope } from "./scope";
import { listings } from "./tables";

/** The options that change the SQL for a page of listings. One query is prepared for each shape. */
interface Shape {
  /** Undefined for all the markets. */
  market: Market | undefined;
  assetTest: Scope["assetTest"];
  sort: ListingSort;
  rows: number;
  currencies: Currency[];
  /**
   * How to filter by item. "merged" reads the first listings of each item and merges them. "sifted"
   * reads all listings in order and skips those of other items.
   */
  items: "merged" | "sifted" | undefined;
  ofSeller: boolean;
  resumes: boolean;
  includeStopped: boolean;
}

const value = (name: string, type: string) => sql`${sql.placeholder(name)}::${sql.raw(type)}`;

const itemIds = sql`(select id from assets
  where name in (select jsonb_array_elements_text(${value("items", "text::jsonb")})))`;

const inMarket = (market: Market) => sql.raw(`market = '${market}'`);

const isByPrice = ({ sort }: Shape) => sort === "cheapest" || sort === "dearest";
const isRising = ({ sort }: Shape) => sort === "cheapest" || sort === "oldest";
const keyOf = (shape: Shape) => (isByPrice(shape) ? ["currency", "unit_price", "id"] : ["id"]);

/**
 * The conditions that no index helps with. They are wrapped in one CASE, so that the planner does
 * not use them as a reason to give up the index that matches the sort.
 */
function sieve({ currencies, items, includeStopped, assetTest }: Shape): SQL {
  const prices = currencies.map(
    (one) => sql`currency = ${sql.raw(`'${one}'`)}
      and price between ${value(`${one}Min`, "bigint")} and ${value(`${one}Max`, "bigint")}`,
  );
  const tests = and(
    or(sql`false`, ...prices),
    items === "sifted" ? sql`asset_id in ${itemIds}` : undefined,
    includeStopped
      ? undefined
      : sql`expires_at > ${value("now", "text::timestamptz")}
          and player not in ${FROZEN_PLAYERS}`,
  );
  return sql`case when ${tests} then ${assetTest?.(sql`listings.asset_id`) ?? sql`true`} else false end`;
}

function pastCursor(shape: Shape): SQL {
  const id = value("lastId", "bigint");
  const last = isByPrice(shape)
    ? sql`${value("lastCurrency", "text")}, ${value("lastValue", "float8")}, ${id}`
    : id;
  return sql`(${sql.raw(keyOf(shape).join())}) ${sql.raw(isRising(shape) ? ">" : "<")} (${last})`;
}

/** Selects the ids of one page. The cost does not depend on how many listings are open. */
function pageIds(shape: Shape): SQL {
  const { market, currencies, items, ofSeller, resumes, rows } = shape;
  const order = keyOf(shape).map((column) => `${column} ${isRising(shape) ? "asc" : "desc"}`);
  // The subquery hides the limit from the planner, which might otherwise sort all of an item's
  // listings.
  const first = sql.raw(`order by ${order.join()} limit (select ${rows})`);
  const conditions = and(
    sql`state = 'open'`,
    items === "merged" ? sql`asset_id = item.wanted` : market && inMarket(market),
    currencies.length === 1 ? sql.raw(`currency = '${currencies.join()}'`) : undefined,
    ofSeller ? sql`player = ${value("seller", "uuid")}` : undefined,
    resumes ? pastCursor(shape) : undefined,
    sieve(shape),
  );
  const head = sql`(select id, currency, unit_price from listings where ${conditions} ${first})`;
  return items === "merged"
    ? sql`select id from ${itemIds} as item(wanted) cross join lateral ${head} as head ${first}`
    : sql`select id from ${head} as head`;
}

/** The assets that may have a listing. Most of a module's assets have none, and are left out. */
function candidates({ items, market }: Shape): SQL {
  if (items) return sql`id in ${itemIds}`;
  if (market === "cards") return IS_CATALOG_ITEM;
  const listed = and(sql`state = 'open'`, market && inMarket(market));
  return sql`id = any(array(select asset_id from listings where ${listed}))`;
}

/**
 * Selects the ids of one page of the best deals. Within one item and currency, the best deal is the
 * cheapest, which an index gives. So this reads one listing of each item to find the items that can
 * be on the page, and then a page of listings of each of those.
 */
function dealIds(shape: Shape): SQL {
  const { currencies, ofSeller, resumes, rows } = shape;
  const [lastScore, lastId] = [value("lastValue", "float8"), value("lastId", "bigint")];
  const conditions = and(
    sql`state = 'open' and asset_id = item.wanted and currency = item.paid_in`,
    ofSeller ? sql`player = ${value("seller", "uuid")}` : undefined,
    // The first test is the one that the index can use. Its margin allows for rounding.
    resumes
      ? sql`unit_price >= ${lastScore} * item.ceiling * 0.999999
          and (unit_price / item.ceiling, id) > (${lastScore}, ${lastId})`
      : undefined,
    sieve({ ...shape, items: undefined }),
  );
  const best = (items: SQL, each: number) => sql`
    select item.*, head.id from (${items}) as item cross join lateral (
      select id, unit_price from listings where ${conditions}
      order by unit_price, id limit (select ${sql.raw(String(each))})
    ) as head
    order by head.unit_price / item.ceiling, head.id limit ${sql.raw(String(rows))}`;
  const ceilings = sql`(select ${value("ceilings", "text::jsonb")})`;
  const everyItem = sql`
    select id as wanted, paid_in,
      coalesce((${ceilings} ->> (name || ' ' || paid_in))::float8, ${sql.raw(String(NO_CEILING))})
        as ceiling
    from assets cross join unnest(${sql.raw(`'{${currencies.join()}}'`)}::text[]) as paid_in
    where ${candidates(shape)}`;
  const onPage = sql`select wanted, paid_in, ceiling from (${best(everyItem, 1)}) as firsts`;
  return sql`select id from (${best(onPage, rows)}) as page`;
}

function prepare(shape: Shape) {
  const { id, amount, price, unitPrice, currency, tax, divisible, expiresAt } = listings;
  const key = isByPrice(shape) ? [currency, unitPrice, id] : [id];
  return preparedQuery((db) =>
    db
      .select({
        id,
        asset: assets.name,
        amount,
        price,
        unitPrice,
        currency,
        tax,
        divisible,
        expiresAt,
        seller: playerColumns,
      })
      .from(listings)
      .innerJoin(assets, eq(assets.id, listings.assetId))
      .innerJoin(players, eq(players.uuid, listings.player))
      .where(sql`${id} = any(array(${shape.sort === "deals" ? dealIds(shape) : pageIds(shape)}))`)
      .orderBy(...key.map(isRising(shape) ? asc : desc)),
  );
}

const prepared = new Map<string, ReturnType<typeof prepare>>();

export function listingsQuery(shape: Shape) {
  // A module's test holds the values of one search, so its query is of no use to the next.
  if (shape.assetTest) return prepare(shape);
  const name = JSON.stringify(shape);
  const query = prepared.get(name) ?? prepare(shape);
  prepared.set(name, query);
  return query;
}
