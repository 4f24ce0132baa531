import { asc, count, eq, inArray, sql } from "drizzle-orm";
import { assets, gameServers, playerColumns, players, type Db } from "@/module-kit/site";
import { goodsDeposits, goodsItems } from "../tables";
import { MAX_DECIDED_AT_ONCE } from "./decide";

const { id, serverId, state, amount, held, detail, createdAt } = goodsDeposits;

export const countCases = (db: Db) =>
  db
    .select({ serverId, count: count() })
    .from(goodsDeposits)
    .where(inArray(state, ["uncertain", "doubted"]))
    .groupBy(serverId);

/** The oldest deposits that wait for staff in this state: as many as one decision can settle. */
export const listCases = (db: Db, wanted: "uncertain" | "doubted") =>
  db
    .select({
      ...{ id, amount, held, detail, createdAt, serverId },
      ...{ server: gameServers.name, player: playerColumns, asset: assets.name },
    })
    .from(goodsDeposits)
    .innerJoin(players, eq(players.uuid, goodsDeposits.player))
    .innerJoin(gameServers, eq(gameServers.id, serverId))
    .leftJoin(assets, eq(assets.id, goodsDeposits.assetId))
    .where(eq(state, wanted))
    .orderBy(asc(createdAt), asc(id))
    .limit(MAX_DECIDED_AT_ONCE);

export type Case = Awaited<ReturnType<typeof listCases>>[number];

/** The items of these deposits. One that the site cannot read has the start of its bytes instead. */
export async function itemsOfCases(db: Db, ids: string[]) {
  const rows = await db
    .select({
      id,
      look: goodsItems.look,
      start: sql<string | null>`encode(substring(${goodsDeposits.unreadable} for 600), 'escape')`,
    })
    .from(goodsDeposits)
    .leftJoin(goodsItems, eq(goodsItems.assetId, goodsDeposits.assetId))
    .where(inArray(id, ids));
  return new Map(rows.map((row) => [row.id, row]));
}
