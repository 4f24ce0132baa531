import { and, eq, lte, or, sql } from "drizzle-orm";
import { addMs } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import { signal } from "@/lib/platform/db/live";
import { findTargets, releaseFor, type Target } from "./releases";
import { retryDelayMs } from "./rules";
import { openSecrets } from "./secrets";
import { sendPush } from "./send-push";
import { serverPushes } from "./tables";

const TIMEOUT_MS = 10_000;
/** How long an instance reserves a push. If that instance dies, another retries after this time. */
const LEASE_MS = 30_000;

async function pushTo({ db, now }: Context, target: Target, timeoutMs: number): Promise<void> {
  const { id, revision, keyHash } = target;
  const leasedUntil = addMs(now(), LEASE_MS);
  const isNew = sql`${serverPushes.revision} is distinct from ${revision}`;
  const [push] = await db
    .update(serverPushes)
    .set({
      revision,
      dueAt: leasedUntil,
      failures: sql`case when ${isNew} then 0 else ${serverPushes.failures} end`,
    })
    .where(and(eq(serverPushes.serverId, id), or(isNew, lte(serverPushes.dueAt, now()))))
    .returning();
  if (!push) return;

  const release = await releaseFor(db, target);
  const fault = await sendPush({ address: push.address, keyHash, release, at: now(), timeoutMs });
  const failures = fault ? push.failures + 1 : 0;
  const dueAt = fault ? addMs(now(), retryDelayMs(failures)) : null;
  await db.transaction(async (tx) => {
    await tx
      .update(serverPushes)
      .set({ fault, failures, dueAt, triedAt: now() })
      .where(
        and(
          eq(serverPushes.serverId, id),
          eq(serverPushes.revision, revision),
          eq(serverPushes.dueAt, leasedUntil),
        ),
      );
    await signal(tx, { servers: true });
  });
}

/**
 * Pushes the config to each server that has a push address and lacks its current revision. Several
 * instances may run this at once: each push is claimed by only one.
 */
export async function pushConfigs(context: Context, timeoutMs = TIMEOUT_MS): Promise<void> {
  const targets = await findTargets(context.db, "pushed");
  const due = targets
    .filter(
      ({ push, revision }) =>
        push?.revision !== revision || (push.dueAt && push.dueAt <= context.now()),
    )
    // A server whose secrets cannot be unsealed has to pull instead. Only a pull says whether its
    // bridge can fill in the passwords by itself.
    .filter(({ secrets }) => openSecrets(secrets));
  await Promise.all(due.map((target) => pushTo(context, target, timeoutMs)));
}
