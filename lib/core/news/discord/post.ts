import { addMs, DAY_MS } from "@/lib/platform/base/time";
import { requestFor, type Embed } from "./message";
import { fingerprintOf, writeValue, type Cause, type Poster, type Webhook } from "./webhook";

const TIMEOUT_MS = 10_000;
const LONGEST_WAIT_MS = DAY_MS;

export interface PostFailure {
  cause: Cause;
  status?: number;
  /** The end of the wait that Discord asked for. Every instance obeys it. */
  resumesAt?: Date | undefined;
  /** For the log only. It may quote the address, which the log hides. */
  error: unknown;
}

/** The sites that have posted since they started. */
const havePosted = new WeakSet<Poster>();

/**
 * Whether to post nothing more, because Discord blocks a client that keeps calling a deleted
 * webhook. The setting's address gets one more try after a restart, since a relay may come back.
 */
export const isGivenUp = (site: Poster, { source, lastPost }: Webhook): boolean =>
  lastPost?.cause === "gone" && (source === "saved" || havePosted.has(site));

export const webhookGone = () =>
  new Error(
    "Discord does not know the webhook, so nothing more is posted to it. " +
      "Create a new one, and save its address at /admin/discord.",
  );

export function isWaiting({ resumesAt }: Webhook, now: Date): boolean {
  const leftMs = resumesAt ? resumesAt.getTime() - now.getTime() : 0;
  // A longer wait than we ever store was written under a wrong clock.
  return leftMs > 0 && leftMs <= LONGEST_WAIT_MS;
}

function failureOf({ status, headers }: Response, now: Date): PostFailure {
  // Discord answers 404 for a webhook that was deleted, and 401 for one whose token is wrong.
  if (status === 401 || status === 404) return { cause: "gone", status, error: webhookGone() };
  const waitMs = Math.ceil(Number(headers.get("retry-after"))) * 1000;
  return {
    cause: status === 429 ? "slowed" : status >= 500 ? "down" : "refused",
    status,
    resumesAt: waitMs > 0 ? addMs(now, Math.min(waitMs, LONGEST_WAIT_MS)) : undefined,
    error: new Error(`The Discord webhook answered ${status}.`),
  };
}

async function send(site: Poster, address: string, request: RequestInit) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(address, { ...request, redirect: "error", signal });
    await response.body?.cancel();
    return response.ok ? undefined : failureOf(response, site.now());
  } catch (error) {
    return { cause: signal.aborted ? "timeout" : "unreachable", error } as PostFailure;
  }
}

/**
 * Posts one message, and records how that went. Call it outside any transaction, so that a slow
 * webhook never holds up players.
 */
export async function post(site: Poster, address: string, embeds: readonly Embed[]) {
  const failure = await send(site, address, await requestFor(site, address, embeds));
  havePosted.add(site);
  const { cause, status, resumesAt } = failure ?? {};
  const lastPost = { fingerprint: fingerprintOf(address), at: site.now(), cause, status };
  await writeValue(site.db, "lastPost", JSON.stringify(lastPost));
  if (resumesAt) await writeValue(site.db, "resumesAt", resumesAt.toISOString());
  return failure;
}
