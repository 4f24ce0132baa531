import { and, sql, type SQL } from "drizzle-orm";
import { toPage } from "@/lib/platform/base/lists";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { epochMs } from "@/lib/platform/db/raw";
import { readAuctions, type Auction } from "./read-auctions";
import { auctions } from "./tables";

const AUCTIONS_PER_PAGE = 24;

/** A number to sort by, lowest first: in SQL, and for a row that was read. */
type Key = readonly [inSql: SQL, ofRow: (auction: Auction) => number];

const id: Key = [sql`${auctions.id}`, (row) => row.id];
const end: Key = [epochMs(sql`${auctions.endsAt}`), (row) => row.endsAt.getTime()];
const bidCount: Key = [sql`${auctions.bids}`, (row) => row.bids];
const currency: Key = [sql`(currency = 'money')::int`, (row) => Number(row.currency === "money")];
const unitPrice: Key = [sql`price::float8 / amount`, (row) => row.price / row.amount];
const hasEnded: Key = [sql`(state <> 'open')::int`, (row) => Number(row.state !== "open")];
const reversed = ([inSql, ofRow]: Key): Key => [sql`-(${inSql})`, (row) => -ofRow(row)];

/** Soonest first while open, and latest first once ended. */
const nearestEnd: Key = [
  sql`${end[0]} * case when state = 'open' then 1 else -1 end`,
  (row) => end[1](row) * (row.state === "open" ? 1 : -1),
];

const ORDERS = {
  ending: [end, id],
  newest: [reversed(id)],
  cheapest: [currency, unitPrice, id],
  dearest: [currency, unitPrice, id].map(reversed),
  bids: [reversed(bidCount), end, id],
  openFirst: [hasEnded, nearestEnd, id],
};

type Order = keyof typeof ORDERS;

/** A cursor is the last row's sort key, so that auctions that end or start never shift a page. */
function readCursor(after: string, order: Order): number[] | undefined {
  const values = after
    .split("_")
    .map((part) => (/^-?[\d.]{1,30}$/.test(part) ? Number(part) : NaN));
  return values.length === ORDERS[order].length && values.every(Number.isFinite)
    ? values
    : undefined;
}

export const isAuctionCursor = (after: string, order: Order): boolean =>
  readCursor(after, order) !== undefined;

export interface Paging {
  after?: string | undefined;
  limit?: number;
}

function pastCursor(after: string, order: Order): SQL {
  const last = readCursor(after, order);
  if (!last) throw new Refusal("invalid_input", "after: must be the `next` of the page before");
  const keys = ORDERS[order].map(([inSql]) => inSql);
  const values = last.map((value) => sql`${String(value)}::text::float8`);
  return sql`(${sql.join(keys, sql`, `)}) > (${sql.join(values, sql`, `)})`;
}

export async function pageOfAuctions(
  db: Db,
  now: Date,
  { where, order }: { where: SQL | undefined; order: Order },
  { after, limit = AUCTIONS_PER_PAGE }: Paging,
) {
  const rows = await readAuctions(db, now, {
    where: and(where, after ? pastCursor(after, order) : undefined),
    order: ORDERS[order].map(([inSql]) => inSql),
    limit: limit + 1,
  });
  return toPage(rows, limit, (last) => ORDERS[order].map(([, ofRow]) => ofRow(last)).join("_"));
}
