import { count, countDistinct, eq, gt, inArray, sql } from "drizzle-orm";
import { sum, type Locale } from "@/module-kit/shared";
import {
  balances,
  deliveries,
  entries,
  isInContact,
  listServers,
  reversals,
  sales,
  translatorFor,
  type Context,
  type Db,
} from "@/module-kit/site";
import { DEFAULT_GROUP } from "../limits";
import type { StatusReport } from "../protocol";
import { goodsDeposits, goodsItems, goodsServers } from "../tables";
import { countCases } from "./cases";

export type Standing = StatusReport["state"] | "stopped" | "old_bridge" | "plugin" | "silent";

type Contact = Awaited<ReturnType<typeof listServers>>["servers"][number]["contact"];
type Row = typeof goodsServers.$inferSelect;

function standingOf(contact: Contact, row: Row | undefined): Standing {
  const { fileAccess, modules } = contact?.status ?? {};
  if (row?.isHeardFrom && !row.state) return "plugin";
  // Only a bridge reports its access to files.
  if (fileAccess && !modules?.includes("goods")) return "old_bridge";
  return row?.state ?? (fileAccess === "none" ? "no_files" : "silent");
}

/** The game servers, with whether each can move goods. */
export async function listGoodsServers({ db, now }: Pick<Context, "db" | "now">) {
  const { serverId, state } = goodsDeposits;
  const [{ servers }, rows, doubts] = await Promise.all([
    listServers(db),
    db.select().from(goodsServers),
    db
      .select({ serverId, count: count() })
      .from(goodsDeposits)
      .where(eq(state, "doubted"))
      .groupBy(serverId),
  ]);
  return servers
    .filter(({ revokedAt }) => !revokedAt)
    .map(({ id, name, contact }) => {
      const row = rows.find((one) => one.serverId === id);
      const doubted = doubts.find((one) => one.serverId === id)?.count ?? 0;
      const standing: Standing = doubted > 0 ? "stopped" : standingOf(contact, row);
      return {
        ...{ id, name, standing, doubted, detail: row?.detail, group: row?.group ?? DEFAULT_GROUP },
        ...{ gameVersion: contact?.status.gameVersion, dataVersion: row?.dataVersion },
        awaySince: isInContact(contact?.seenAt, now()) ? undefined : contact?.seenAt,
      };
    });
}

export type GoodsServer = Awaited<ReturnType<typeof listGoodsServers>>[number];

/** For each group, how many copies are on the site, and how many players own them. */
export const holdingsByGroup = (db: Db) =>
  db
    .select({
      group: goodsItems.group,
      copies: sql`sum(${balances.amount})`.mapWith(Number),
      owners: countDistinct(balances.player),
    })
    .from(balances)
    .innerJoin(goodsItems, eq(goodsItems.assetId, balances.assetId))
    .where(gt(balances.amount, 0))
    .groupBy(goodsItems.group)
    .orderBy(goodsItems.group);

/** The tax that sales of goods have destroyed, by currency. A reversal gives all or part of it back. */
export const taxDestroyed = (db: Db) =>
  db
    .select({ currency: sales.currency, tax: sql`sum(${entries.amount})`.mapWith(Number) })
    .from(sales)
    .innerJoin(goodsItems, eq(goodsItems.assetId, sales.assetId))
    .leftJoin(reversals, eq(reversals.operationId, sales.operationId))
    .innerJoin(
      entries,
      inArray(entries.operationId, sql`(${sales.operationId}, ${reversals.reversalId})`),
    )
    .where(eq(entries.place, "tax"))
    .groupBy(sales.currency)
    .having(sql`sum(${entries.amount}) > 0`);

export async function warnOfHoldings(db: Db, locale: Locale): Promise<string | undefined> {
  const copies = sum((await holdingsByGroup(db)).map((group) => group.copies));
  const cases = sum((await countCases(db)).map((server) => server.count));
  if (copies + cases === 0) return undefined;
  const [waiting] = await db
    .select({ claims: count() })
    .from(deliveries)
    .innerJoin(goodsItems, eq(goodsItems.assetId, deliveries.assetId))
    .where(eq(deliveries.state, "pending"));
  const claims = waiting?.claims ?? 0;
  return translatorFor(locale)("goods.admin.turningOff", { copies, claims, cases });
}
