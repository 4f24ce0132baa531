import { and, eq } from "drizzle-orm";
import { parseInput, Refusal } from "@/module-kit/shared";
import {
  refreshServerPages,
  requireServer,
  type Actor,
  type Context,
  type Db,
} from "@/module-kit/site";
import { DEFAULT_GROUP } from "../limits";
import { statusReport, type StatusReport } from "../protocol";
import { goodsSettings } from "../settings";
import { goodsDeposits, goodsServers } from "../tables";

export async function findServerRow(db: Db, serverId: number) {
  const [row] = await db.select().from(goodsServers).where(eq(goodsServers.serverId, serverId));
  return row;
}

export const groupOf = async (db: Db, serverId: number): Promise<string> =>
  (await findServerRow(db, serverId))?.group ?? DEFAULT_GROUP;

/** A server is stopped for as long as a rollback leaves any of its deposits in doubt. */
export const isStopped = async (db: Db, serverId: number): Promise<boolean> =>
  (await db.$count(
    goodsDeposits,
    and(eq(goodsDeposits.state, "doubted"), eq(goodsDeposits.serverId, serverId)),
  )) > 0;

export async function requireRunning(db: Db, serverId: number): Promise<void> {
  if (await isStopped(db, serverId))
    throw new Refusal(
      "goods_stopped",
      "This server's world was rolled back. Staff must first settle its deposits at /staff/goods.",
    );
}

type News = Partial<Omit<StatusReport, "detail">> & { detail?: string | null };

/** Keeps what a server says of itself. Servers repeat it often, so it writes only a change. */
export async function noteServer(db: Db, serverId: number, news: News): Promise<void> {
  const known = await findServerRow(db, serverId);
  const isKnown = (key: keyof News) => news[key] === undefined || news[key] === known?.[key];
  if (known?.isHeardFrom && (["state", "detail", "dataVersion"] as const).every(isKnown)) return;
  await db.transaction(async (tx) => {
    await tx
      .insert(goodsServers)
      .values({ serverId, ...news, isHeardFrom: true })
      .onConflictDoUpdate({ target: goodsServers.serverId, set: { ...news, isHeardFrom: true } });
    await refreshServerPages(tx);
  });
}

export async function goodsStatus({ db }: Context, actor: Actor, input: unknown) {
  requireServer(actor);
  const { detail = null, ...status } = parseInput(statusReport, input);
  await noteServer(db, actor.id, { ...status, detail });
  const settings = await goodsSettings(db);
  return {
    isStopped: await isStopped(db, actor.id),
    saveSeconds: settings.save_seconds,
    maxBytes: settings.max_kilobytes * 1024,
  };
}
