import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { and, eq, gt, gte, lt, sql } from "drizzle-orm";
import { databaseCopy } from "@/lib/contracts/protocol/plugin";
import { gameServers } from "@/lib/core/auth/tables";
import { requireServer } from "@/lib/core/deliveries/claim";
import type { Actor } from "@/lib/platform/base/actor";
import { parseInput } from "@/lib/platform/base/parse-input";
import { Refusal } from "@/lib/platform/base/refusal";
import { MAX_SQLITE_BYTES } from "@/lib/platform/base/sqlite-file";
import { addMs } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import { onlyRow } from "@/lib/platform/db/raw";
import { pluginCopies } from "../tables";

const WAIT_MS = 45_000;
const LOOK_MS = 100;

const { serverId, asked, answered, receivedAt } = pluginCopies;

export async function findCopyRequest({ db }: Context, actor: Actor) {
  requireServer(actor);
  const [open] = await db
    .select({ asked })
    .from(pluginCopies)
    .where(and(eq(serverId, actor.id), gt(asked, answered)));
  return { request: open?.asked ?? null };
}

/** A copy that the site did not ask for is dropped. */
export async function receiveCopy({ db, now }: Context, actor: Actor, input: unknown) {
  requireServer(actor);
  const { request, content, fault } = parseInput(databaseCopy, input);
  await db
    .update(pluginCopies)
    .set({
      answered: request,
      content: content === undefined ? null : Buffer.from(content, "base64"),
      fault: fault ?? null,
      receivedAt: now(),
    })
    .where(and(eq(serverId, actor.id), gte(asked, request), lt(answered, request)));
  return {};
}

async function awaitCopy({ db }: Context, server: number, stopping?: AbortSignal) {
  if ((await db.$count(gameServers, eq(gameServers.id, server))) === 0)
    throw new Refusal("unknown_server", "No server has this id.");
  const { request } = onlyRow(
    await db
      .insert(pluginCopies)
      .values({ serverId: server })
      .onConflictDoUpdate({ target: serverId, set: { asked: sql`${asked} + 1` } })
      .returning({ request: asked }),
  );
  const deadlineMs = performance.now() + WAIT_MS;
  while (performance.now() < deadlineMs && !stopping?.aborted) {
    await sleep(LOOK_MS);
    const [copy] = await db
      .select()
      .from(pluginCopies)
      .where(and(eq(serverId, server), gte(answered, request)));
    if (copy) return copy;
  }
  throw new Refusal("source_no_copy", "The bridge has not sent the plugin's database.");
}

export interface Freshness {
  /**
   * The age up to which a stored copy may be reused. By default, the bridge is asked for a new one.
   */
  maxAgeMs?: number;
  stopping?: AbortSignal | undefined;
}

export async function copyFromBridge(context: Context, server: number, wanted: Freshness) {
  const since = wanted.maxAgeMs && addMs(context.now(), -wanted.maxAgeMs);
  const [recent] = since
    ? await context.db
        .select()
        .from(pluginCopies)
        .where(and(eq(serverId, server), gt(receivedAt, since)))
    : [];
  const { content, fault } = recent?.content
    ? recent
    : await awaitCopy(context, server, wanted.stopping);
  if (!content) throw new Refusal(fault ?? "source_not_found", "The bridge could not copy it.");
  return promisify(gunzip)(content, { maxOutputLength: MAX_SQLITE_BYTES }).catch(() => {
    throw new Refusal("source_unreadable", "The bridge's copy is not gzip, or is over 128 MB.");
  });
}
