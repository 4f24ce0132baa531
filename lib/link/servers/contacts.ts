import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import type { ServerStatus } from "@/lib/contracts/protocol/server-status";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { signal } from "@/lib/platform/db/live";
import { serverContacts } from "./tables";

/** A server's last contact is only recorded to this precision, so that most calls need no write. */
const PRECISION_MS = 10_000;
const SILENCE_MS = 45_000;

export const isInContact = (seenAt: Date | null | undefined, now: Date): boolean =>
  !!seenAt && now.getTime() - seenAt.getTime() < SILENCE_MS;

/**
 * Records that a server has called, and the status that it reports. Most calls cost a single read
 * by primary key.
 */
export async function recordContact(
  { db, now }: Context,
  serverId: number,
  said: ServerStatus = {},
): Promise<void> {
  const seenAt = now();
  const [last] = await db
    .select()
    .from(serverContacts)
    .where(eq(serverContacts.serverId, serverId));
  const given = Object.entries(said).filter(([, value]) => value !== undefined);
  const status: ServerStatus = { ...last?.status, ...Object.fromEntries(given) };
  // An older bridge sends its warnings and knows nothing of checks, so it has turned nothing off.
  if (said.warnings && !said.failedChecks) delete status.failedChecks;
  const changed = !isDeepStrictEqual(status, last?.status ?? {});
  if (last && !changed && seenAt.getTime() - last.seenAt.getTime() < PRECISION_MS) return;
  await db.transaction(async (tx) => {
    await tx
      .insert(serverContacts)
      .values({ serverId, seenAt, status })
      .onConflictDoUpdate({
        target: serverContacts.serverId,
        set: changed ? { seenAt, status } : { seenAt },
      });
    if (changed || !isInContact(last?.seenAt, seenAt)) await signal(tx, { servers: true });
  });
}

const lastCalls = new WeakMap<Db, Map<number, number>>();

/** Like `recordContact`, but throttled in memory, since it runs on every API request. */
export async function noteCall(context: Context, serverId: number): Promise<void> {
  const calls = lastCalls.get(context.db) ?? new Map<number, number>();
  const nowMs = context.now().getTime();
  if (Math.abs(nowMs - (calls.get(serverId) ?? 0)) < PRECISION_MS) return;
  lastCalls.set(context.db, calls.set(serverId, nowMs));
  await recordContact(context, serverId);
}
