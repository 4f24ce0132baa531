import { and, eq, isNull } from "drizzle-orm";
import { gameServers, revokedKeys } from "@/lib/core/auth/tables";
import { requireAdmin, type Actor } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import { newToken, sha256 } from "@/lib/platform/base/tokens";
import type { Context } from "@/lib/platform/db/context";
import type { Tx } from "@/lib/platform/db/database";
import { logChange } from "./log";
import { readAddress, readServerName } from "./rules";
import { serverConfigs, serverPushes } from "./tables";

type GameServer = typeof gameServers.$inferSelect;

/** The prefix stops a key from starting with a dash, and lets secret scanners recognise it. */
const newKey = () => `cls_${newToken()}`;

/** Runs an admin's change to one server, in a transaction that locks the server's row. */
export async function changeServer<T>(
  { db }: Context,
  actor: Actor,
  id: number,
  change: (tx: Tx, server: GameServer) => Promise<T>,
): Promise<T> {
  requireAdmin(actor);
  return db.transaction(async (tx) => {
    const [server] = await tx
      .select()
      .from(gameServers)
      .where(and(eq(gameServers.id, id), isNull(gameServers.removedAt)))
      .for("no key update");
    if (!server) throw new Refusal("unknown_server", "There is no such game server.");
    return change(tx, server);
  });
}

async function retireKey(tx: Tx, { id, keyHash }: GameServer, changed: Partial<GameServer>) {
  await tx.insert(revokedKeys).values({ keyHash }).onConflictDoNothing();
  await tx
    .update(gameServers)
    .set({ ...changed, fromEnvironment: false })
    .where(eq(gameServers.id, id));
}

/** This is the only time that the key can be shown: only its hash is stored. */
export async function addServer(context: Context, actor: Actor, givenName: string) {
  requireAdmin(actor);
  const [name, key] = [readServerName(givenName), newKey()];
  return context.db.transaction(async (tx) => {
    const [added] = await tx
      .insert(gameServers)
      .values({ name, keyHash: sha256(key), createdAt: context.now() })
      .onConflictDoNothing()
      .returning({ id: gameServers.id });
    if (!added) throw new Refusal("server_name_taken", `Another server is named ${name}.`);
    await logChange(context, actor, added.id, "added");
    return { id: added.id, name, key };
  });
}

export const replaceKey = (context: Context, actor: Actor, id: number) =>
  changeServer(context, actor, id, async (tx, server) => {
    const key = newKey();
    await retireKey(tx, server, { keyHash: sha256(key), revokedAt: null });
    await logChange(context, actor, id, "key_replaced");
    return { id, name: server.name, key };
  });

export const revokeKey = (context: Context, actor: Actor, id: number) =>
  changeServer(context, actor, id, async (tx, server) => {
    await retireKey(tx, server, { revokedAt: server.revokedAt ?? context.now() });
    if (!server.revokedAt) await logChange(context, actor, id, "key_revoked");
  });

/**
 * Keeps the server's row, but adds `#<id>` to its name so that another server can take the name. No
 * admin can choose a name that has a `#`.
 */
export const removeServer = (context: Context, actor: Actor, id: number) =>
  changeServer(context, actor, id, async (tx, server) => {
    const now = context.now();
    await retireKey(tx, server, { name: `${server.name} #${id}`, revokedAt: now, removedAt: now });
    await tx.delete(serverPushes).where(eq(serverPushes.serverId, id));
    await tx.update(serverConfigs).set({ secrets: null }).where(eq(serverConfigs.serverId, id));
    await logChange(context, actor, id, "removed");
  });

/**
 * With an empty address, nothing is pushed and the server only pulls. Saving an address, even an
 * unchanged one, makes a push due at once.
 */
export const setPushAddress = (context: Context, actor: Actor, id: number, given: string) =>
  changeServer(context, actor, id, async (tx) => {
    const address = given.trim() && readAddress(given);
    const [old] = await tx.delete(serverPushes).where(eq(serverPushes.serverId, id)).returning();
    if (address) await tx.insert(serverPushes).values({ serverId: id, address });
    if (address === (old?.address ?? "")) return;
    await logChange(context, actor, id, address ? "address_set" : "address_cleared", address);
  });
