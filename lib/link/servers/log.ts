import { desc, eq, lt } from "drizzle-orm";
import { actorName } from "@/lib/core/auth/actor-names";
import { gameServers } from "@/lib/core/auth/tables";
import { actorRef, type Actor } from "@/lib/platform/base/actor";
import { toPage } from "@/lib/platform/base/lists";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { signal } from "@/lib/platform/db/live";
import { serverLog, type ServerAction } from "./tables";

const PAGE_SIZE = 10;

/** Logs a change to a server, within the caller's transaction if any, and notifies open pages. */
export const logChange = (
  { db, now }: Context,
  actor: Actor,
  serverId: number,
  action: ServerAction,
  detail = "",
): Promise<void> =>
  db.transaction(async (tx) => {
    const row = { serverId, action, detail, actor: actorRef(actor), createdAt: now() };
    await tx.insert(serverLog).values(row);
    await signal(tx, { servers: true });
  });

export async function readServerLog(db: Db, after?: number) {
  const { id, action, detail, createdAt, actor } = serverLog;
  const rows = await db
    .select({ id, action, detail, at: createdAt, by: actorName(actor), server: gameServers.name })
    .from(serverLog)
    .innerJoin(gameServers, eq(gameServers.id, serverLog.serverId))
    .where(after ? lt(id, after) : undefined)
    .orderBy(desc(id))
    .limit(PAGE_SIZE + 1);
  return toPage(rows, PAGE_SIZE, (last) => last.id);
}
