import { count, inArray } from "drizzle-orm";
import type { Db } from "@/module-kit/site";
import { goodsDeposits } from "../tables";

const { serverId, state } = goodsDeposits;

const waitsForStaff = inArray(state, ["uncertain", "doubted"]);

export const countCases = (db: Db) =>
  db
    .select({ serverId, count: count() })
    .from(goodsDeposits)
    .where(waitsForStaff)
    .groupBy(serverId);
