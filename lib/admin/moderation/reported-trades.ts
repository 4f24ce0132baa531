import {
  and,
  desc,
  eq,
  getTableColumns,
  gte,
  lt,
  or,
  sql,
  type Column,
  type SQL,
} from "drizzle-orm";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { searchItems } from "@/lib/content/catalog/search-items";
import { kindsMeant, type LogQuery } from "@/lib/contracts/protocol/operations";
import { reportedTradesRequest } from "@/lib/contracts/protocol/reported-trades";
import { gameServers } from "@/lib/core/auth/tables";
import { requireServer } from "@/lib/core/deliveries/claim";
import { findPlayer } from "@/lib/core/players/queries";
import type { Actor } from "@/lib/platform/base/actor";
import { isAsset, splitItem } from "@/lib/platform/base/asset";
import { parseInput } from "@/lib/platform/base/parse-input";
import { searchWords } from "@/lib/platform/base/search";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { startOfDay } from "@/lib/platform/db/raw";
import { preparedQuery } from "@/lib/platform/db/statement";
import { reportedTrades } from "./tables";

/**
 * Stores the trades that a game server read in its plugin's log. The site cannot verify them, so
 * they are stored as reported and change no player, counter or balance.
 */
export async function recordReportedTrades({ db }: Context, actor: Actor, input: unknown) {
  requireServer(actor);
  const rows = parseInput(reportedTradesRequest, input).trades.map(({ id, at, ...told }) => ({
    ...told,
    reportId: id,
    serverId: actor.id,
    at: new Date(at),
  }));
  if (rows.length === 0) return { added: 0 };
  const { id } = reportedTrades;
  const added = await db
    .insert(reportedTrades)
    .values(rows)
    .onConflictDoNothing()
    .returning({ id });
  return { added: added.length };
}

/**
 * Matches by name, since the plugin's log has no UUIDs and may name players unknown to the site.
 */
async function involves(db: Db, who: string | undefined): Promise<SQL | undefined> {
  if (!who) return undefined;
  const known = await findPlayer(db, who);
  const words = searchWords(who.replaceAll("\0", " "));
  const isMeant = (column: Column) =>
    known
      ? sql`lower(${column}) = lower(${known.name})`
      : (and(...words.map((word) => sql`strpos(lower(${column}), ${word}) > 0`)) ?? sql`false`);
  return or(isMeant(reportedTrades.player), isMeant(reportedTrades.other));
}

function names(catalog: Catalog, item: string | undefined): SQL | undefined {
  if (!item) return undefined;
  const assets = isAsset(item) ? [item] : searchItems(catalog, { q: item });
  const ids = [item.replace(/[\s\0]/g, "_"), ...assets.flatMap((one) => splitItem(one)?.id ?? [])];
  const { gave, got } = reportedTrades;
  return sql`regexp_split_to_array(${gave} || ' ' || ${got}, '[ ,;:()]+')
    && string_to_array(${ids.join(" ")}, ' ')`;
}

/** Most sites have no reported trade, and this costs far less than a search that finds none. */
const readAnyReported = preparedQuery((db) =>
  db.select({ id: reportedTrades.id }).from(reportedTrades).limit(1),
);

/**
 * Searches the reported trades, newest first. They are sorted by their time in the plugin's log and
 * not by id, since old archives are reported late. `after` is the id of a reported trade.
 */
export async function searchReported(db: Db, catalog: Catalog, query: LogQuery, limit: number) {
  const { kind, from, until, after } = query;
  if (kindsMeant(kind)?.includes("trade") === false) return [];
  if ((await readAnyReported(db)).length === 0) return [];
  const { id, at, serverId } = reportedTrades;
  const { timezone } = catalog.settings;
  const rows = await db
    .select({ ...getTableColumns(reportedTrades), server: gameServers.name })
    .from(reportedTrades)
    .innerJoin(gameServers, eq(gameServers.id, serverId))
    .where(
      and(
        await involves(db, query.player),
        await involves(db, query.with),
        names(catalog, query.item),
        from ? gte(at, startOfDay(from, timezone)) : undefined,
        until ? lt(at, startOfDay(until, timezone, 1)) : undefined,
        after
          ? sql`(${at}, ${id}) < (select last.at, last.id from ${reportedTrades} as last where last.id = ${after})`
          : undefined,
      ),
    )
    .orderBy(desc(at), desc(id))
    .limit(limit);
  return rows.map((row) => ({ ...row, kind: "reported" as const }));
}

export type ReportedTrade = Awaited<ReturnType<typeof searchReported>>[number];
