import { and, asc, count, eq, inArray, isNotNull, ne, or } from "drizzle-orm";
import { playerColumns, players, type Db } from "@/module-kit/site";
import { ownerOfIsland } from "../islands/queries";
import { islands } from "../tables";

const { id, name, column, row, level, status, scanTrouble, troubleSince, buildTrouble } = islands;

const IS_TROUBLED = and(
  ne(status, "clearing"),
  or(isNotNull(scanTrouble), isNotNull(buildTrouble)),
);

/** The islands that could not be read or built, the oldest trouble first. */
export const troubledIslands = (db: Db, limit: number) =>
  db
    .select({
      id,
      name,
      column,
      row,
      scanTrouble,
      troubleSince,
      buildTrouble,
      owner: playerColumns,
    })
    .from(islands)
    .innerJoin(players, eq(players.uuid, ownerOfIsland))
    .where(IS_TROUBLED)
    .orderBy(asc(troubleSince), asc(id))
    .limit(limit);

export async function countTroubles(db: Db) {
  const [found] = await db
    .select({ all: count(), unreadable: count(scanTrouble), unbuilt: count(buildTrouble) })
    .from(islands)
    .where(IS_TROUBLED);
  return found ?? { all: 0, unreadable: 0, unbuilt: 0 };
}

const MOST_BARS = 25;

/** How many islands are at each level. With many levels, one bar stands for several. */
export async function levelBars(db: Db, maxLevel: number) {
  const found = await db
    .select({ level, count: count() })
    .from(islands)
    .where(inArray(status, ["building", "ready"]))
    .groupBy(level);
  const highest = Math.max(Math.min(10, maxLevel), ...found.map((one) => one.level));
  const width = Math.ceil(highest / MOST_BARS);
  return Array.from({ length: Math.ceil(highest / width) }, (_, at) => {
    const [from, to] = [at * width + 1, Math.min(highest, (at + 1) * width)];
    const inside = found.filter((one) => one.level >= from && one.level <= to);
    return { from, to, count: inside.reduce((all, one) => all + one.count, 0) };
  });
}
