import { and, eq, isNull } from "drizzle-orm";
import { findServer, isRevokedKey } from "@/lib/core/auth/server-keys";
import { gameServers, revokedKeys } from "@/lib/core/auth/tables";
import { OPERATOR } from "@/lib/platform/base/actor";
import { sha256 } from "@/lib/platform/base/tokens";
import type { Context } from "@/lib/platform/db/context";
import { lockSetup } from "@/lib/platform/db/migrate";
import { logChange } from "./log";

const NAME = "default";
const VARIABLE = "CLASSEUR_SERVER_KEY";

async function register(context: Context, key: string): Promise<void> {
  const { db, now } = context;
  const [old] = await db.select().from(gameServers).where(eq(gameServers.name, NAME));
  const keyed = { keyHash: sha256(key), fromEnvironment: true, revokedAt: null };
  const isSameKey = old?.keyHash === keyed.keyHash;
  if (old && !old.fromEnvironment && !isSameKey)
    await db.insert(revokedKeys).values({ keyHash: old.keyHash }).onConflictDoNothing();
  const [server] = await db
    .insert(gameServers)
    .values({ name: NAME, createdAt: now(), ...keyed })
    .onConflictDoUpdate({ target: gameServers.name, set: keyed })
    .returning({ id: gameServers.id });
  if (server && (!isSameKey || old.revokedAt))
    await logChange(context, OPERATOR, server.id, old ? "key_replaced" : "added", VARIABLE);
}

async function withdraw(context: Context): Promise<boolean> {
  const [server] = await context.db
    .update(gameServers)
    .set({ revokedAt: context.now() })
    .where(and(eq(gameServers.fromEnvironment, true), isNull(gameServers.revokedAt)))
    .returning({ id: gameServers.id });
  if (server) await logChange(context, OPERATOR, server.id, "key_revoked", VARIABLE);
  return !!server;
}

/**
 * Keeps the "default" server's key in step with CLASSEUR_SERVER_KEY. The key works while the
 * variable holds it, and works again if it is put back later. A key that an admin has revoked never
 * works again.
 */
export const followEnvironmentKey = (context: Context, key: string | undefined) =>
  context.db.transaction(async (tx): Promise<"withdrawn" | "revoked" | "followed"> => {
    await lockSetup(tx);
    if (!key) return (await withdraw(context)) ? "withdrawn" : "followed";
    const isRevoked = await isRevokedKey(tx, key);
    // The bridge reads the same variable, so a shared .env file may hold another server's key.
    const holder = await findServer(tx, key);
    const isOthers =
      holder &&
      !(await tx.$count(
        gameServers,
        and(eq(gameServers.id, holder.id), eq(gameServers.name, NAME)),
      ));
    await (isRevoked || isOthers ? withdraw(context) : register(context, key));
    return isRevoked ? "revoked" : "followed";
  });
