import type { Catalog } from "@/lib/content/catalog/catalog";
import type { LogQuery } from "@/lib/contracts/protocol/operations";
import type { Db } from "@/lib/platform/db/database";
import { PAGE_SIZE, searchLog, type LoggedOperation } from "./log";
import type { LogSearch } from "./players-meant";
import { searchReported, type ReportedTrade } from "./reported-trades";

export type StaffLogRow = LoggedOperation | ReportedTrade;

/**
 * A cursor is the id of the last operation shown, then that of the last reported trade if there was
 * one: `120` or `120-7`.
 */
function readCursor(cursor: unknown) {
  const [, operation, reported] = /^(\d{0,15})(?:-(\d{1,15}))?$/.exec(String(cursor)) ?? [];
  return { operation: Number(operation) || undefined, reported: Number(reported) || undefined };
}

/**
 * What the log's page shows when its address names no kind. It opens on deals, but a search covers
 * every exchange, as it does in the export and the API.
 */
export const defaultScope = ({ player, with: other, item, from, until }: LogQuery) =>
  [player, other, item, from, until].some(Boolean) ? "exchanges" : "deals";

/** Searches the ledger's operations and the trades that servers reported, merged in time order. */
export async function searchStaffLog(
  db: Db,
  catalog: Catalog,
  query: LogQuery,
  cursor: unknown,
  pageSize = PAGE_SIZE,
) {
  const last = readCursor(cursor);
  const search: LogSearch = { ...query, after: last.operation, acceptsPartOfName: true };
  const [{ rows: operations, next }, reported] = await Promise.all([
    searchLog(db, catalog, search, pageSize),
    searchReported(db, catalog, { ...query, after: last.reported }, pageSize + 1),
  ]);
  const rows: StaffLogRow[] = [];
  while (rows.length < pageSize) {
    const isReported = (reported[0]?.at ?? -Infinity) > (operations[0]?.at ?? -Infinity);
    const row = isReported ? reported.shift() : operations.shift();
    if (!row) break;
    rows.push(row);
    last[isReported ? "reported" : "operation"] = row.id;
  }
  const hasMore = next !== null || operations.length + reported.length > 0;
  const position = `${last.operation ?? ""}${last.reported ? `-${last.reported}` : ""}`;
  return { rows, next: hasMore ? position : null };
}
