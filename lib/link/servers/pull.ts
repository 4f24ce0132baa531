import { setTimeout as sleep } from "node:timers/promises";
import { pullQuery, type ConfigRelease } from "@/lib/contracts/protocol/config-sync";
import { keyHashOf, keyRevoked, requireWorkingKey } from "@/lib/core/auth/server-keys";
import { requireServer } from "@/lib/core/deliveries/claim";
import type { Actor } from "@/lib/platform/base/actor";
import { Bell } from "@/lib/platform/base/bell";
import { parseInput } from "@/lib/platform/base/parse-input";
import type { Site } from "@/lib/platform/site/site";
import { findTargets, releaseFor } from "./releases";

/**
 * If a new revision appears during a long poll and the server's pushes are working, the push gets
 * this long to arrive. The poll then ends with no release, and the server pulls again.
 */
const PUSH_GRACE_MS = 1500;

/**
 * A long poll for the config. If the server's revision is out of date, it answers at once.
 * Otherwise it waits for a new revision, for `wait` seconds at most.
 */
export async function pullConfig(
  { db, live }: Pick<Site, "db" | "live">,
  actor: Actor,
  input: unknown,
  hungUp?: AbortSignal,
  shownKeyHash?: string,
): Promise<{ release: ConfigRelease | null }> {
  requireServer(actor);
  const keyHash = shownKeyHash ?? (await keyHashOf(db, actor.id));
  const { known, wait, keepsSecrets } = parseInput(pullQuery, input);
  let deadlineMs = performance.now() + wait * 1000;
  const news = new Bell();
  const unsubscribe = live.subscribe({
    onSignal: ({ config, servers, everything }) => (config ?? servers ?? everything) && news.ring(),
    onClose() {
      deadlineMs = 0;
      news.ring();
    },
  });
  const findTarget = async () => {
    const [target] = await findTargets(db, actor.id);
    if (target?.keyHash !== keyHash) throw keyRevoked();
    return target;
  };
  try {
    const first = await findTarget();
    let target = first;
    while (target.revision === known && performance.now() < deadlineMs) {
      await news.wait(deadlineMs - performance.now(), hungUp);
      if (hungUp?.aborted) break;
      target = await findTarget();
    }
    if (target.revision === known) return { release: null };
    if (target === first || !target.push || target.push.fault)
      return { release: await releaseFor(db, target, keepsSecrets) };
    await sleep(PUSH_GRACE_MS);
    await requireWorkingKey(db, keyHash);
    return { release: null };
  } finally {
    unsubscribe();
  }
}
