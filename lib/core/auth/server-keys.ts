import { and, eq, isNull, sql } from "drizzle-orm";
import type { Actor } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import { sha256 } from "@/lib/platform/base/tokens";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { preparedQuery } from "@/lib/platform/db/statement";
import { gameServers, revokedKeys } from "./tables";

export type ServerActor = Extract<Actor, { kind: "server" }>;

/** Registers a game server, or replaces its key. */
export async function setServerKey({ db, now }: Context, name: string, key: string): Promise<void> {
  const keyHash = sha256(key);
  await db
    .insert(gameServers)
    .values({ name, keyHash, createdAt: now() })
    .onConflictDoUpdate({ target: gameServers.name, set: { keyHash, revokedAt: null } });
}

const serverWithKey = preparedQuery((db) =>
  db
    .select({ id: gameServers.id })
    .from(gameServers)
    .where(and(eq(gameServers.keyHash, sql.placeholder("hash")), isNull(gameServers.revokedAt))),
);

/** Finds the server with this key. Never cached, so that a revoked key fails at once everywhere. */
export async function findServer(db: Db, key: string): Promise<ServerActor | null> {
  const [server] = await serverWithKey(db, { hash: sha256(key) });
  return server ? { kind: "server", id: server.id } : null;
}

export const keyRevoked = () =>
  new Refusal("key_revoked", "This server key was revoked. An admin can make a new one.");

/** Checks a key again, for a request that has waited since it was authenticated. */
export async function requireWorkingKey(db: Db, hash: string): Promise<void> {
  if ((await serverWithKey(db, { hash })).length === 0) throw keyRevoked();
}

export async function keyHashOf(db: Db, serverId: number): Promise<string> {
  const [server] = await db
    .select({ keyHash: gameServers.keyHash })
    .from(gameServers)
    .where(eq(gameServers.id, serverId));
  if (!server) throw keyRevoked();
  return server.keyHash;
}

export const isRevokedKey = async (db: Db, key: string): Promise<boolean> =>
  (await db.$count(revokedKeys, eq(revokedKeys.keyHash, sha256(key)))) > 0;
