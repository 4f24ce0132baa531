import { and, asc, count, eq, isNull, max, sql } from "drizzle-orm";
import { parseInput, Refusal } from "@/module-kit/shared";
import {
  gameServers,
  refreshServerPages,
  requireServer,
  type Actor,
  type Context,
  type Db,
} from "@/module-kit/site";
import { itemReport, MAX_ITEMS_PER_SERVER } from "./protocol";
import { isItemId, isModdedItem } from "./settings";
import { durabilityItems as items } from "./tables";

/** Adds to what the server has reported before. A later report fills in names and durabilities. */
export async function recordItems({ db, now }: Context, actor: Actor, input: unknown) {
  requireServer(actor);
  const serverId = actor.id;
  const { items: given } = parseInput(itemReport, input);
  const odd = given.findIndex(({ id }) => !isItemId(id));
  if (odd >= 0)
    throw new Refusal(
      "invalid_input",
      `items.${odd}.id must be written namespace:path, in lower case.`,
    );
  const kept = given.filter(({ id, maxDamage }) => isModdedItem(id) && maxDamage !== 0);
  const rows = [...new Map(kept.map((item) => [item.id, item])).values()];
  const ignored = given.length - kept.length;
  if (rows.length === 0) return { added: 0, ignored };

  return db.transaction(async (tx) => {
    await tx
      .select({ id: gameServers.id })
      .from(gameServers)
      .where(eq(gameServers.id, serverId))
      .for("no key update");
    const held = () => tx.$count(items, eq(items.serverId, serverId));
    const before = await held();
    const name = sql`coalesce(excluded.name, ${items.name})`;
    const maxDamage = sql`coalesce(excluded.max_damage, ${items.maxDamage})`;
    const changed = await tx
      .insert(items)
      .values(rows.map((row) => ({ ...row, serverId, reportedAt: now() })))
      .onConflictDoUpdate({
        target: [items.serverId, items.id],
        set: { name, maxDamage, reportedAt: now() },
        setWhere: sql`(${name}, ${maxDamage}) is distinct from (${items.name}, ${items.maxDamage})`,
      })
      .returning({ id: items.id });
    const after = await held();
    if (after > MAX_ITEMS_PER_SERVER)
      throw new Refusal("invalid_input", `A server is limited to ${MAX_ITEMS_PER_SERVER} items.`);
    if (changed.length > 0) await refreshServerPages(tx);
    return { added: after - before, ignored };
  });
}

const ofCurrentServer = and(eq(gameServers.id, items.serverId), isNull(gameServers.removedAt));

/** Each id once, with the servers that have it. */
export const listItems = (db: Db) =>
  db
    .select({
      id: items.id,
      name: max(items.name),
      maxDamage: max(items.maxDamage),
      servers: sql<number[]>`json_agg(${items.serverId} order by ${items.serverId})`,
    })
    .from(items)
    .innerJoin(gameServers, ofCurrentServer)
    .groupBy(items.id)
    .orderBy(asc(items.id));

export type KnownItem = Awaited<ReturnType<typeof listItems>>[number];

export const countItems = (db: Db) =>
  db
    .select({ serverId: items.serverId, count: count(), lastAt: max(items.reportedAt) })
    .from(items)
    .innerJoin(gameServers, ofCurrentServer)
    .groupBy(items.serverId)
    .orderBy(asc(items.serverId));
