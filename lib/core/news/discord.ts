import { eq } from "drizzle-orm";
import { addMs, DAY_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import { siteValues } from "@/lib/platform/db/tables";
import type { Site } from "@/lib/platform/site/site";

export type Poster = Context & Pick<Site, "isWebhookGone">;

const TIMEOUT_MS = 10_000;
const LONGEST_WAIT_MS = DAY_MS;
/** The site value that holds the end of the wait that Discord asked for. Every instance obeys it. */
const RESUMES_AT = "discord_resumes_at";
/** Discord answers 404 for a webhook that was deleted, and 401 for one whose token is wrong. */
const GONE = [401, 404];

const webhookGone = () =>
  new Error(
    "Discord does not know the webhook, so nothing more is posted to it. " +
      "Create a new one, put its address in CLASSEUR_DISCORD_WEBHOOK, and restart.",
  );

/**
 * False while Discord has asked the site to wait. Throws if the webhook is gone, because Discord
 * blocks the address of a client that keeps calling a deleted webhook.
 */
export async function mayPost({ db, now, isWebhookGone }: Poster): Promise<boolean> {
  if (isWebhookGone) throw webhookGone();
  const [row] = await db.select().from(siteValues).where(eq(siteValues.name, RESUMES_AT));
  const leftMs = row ? Date.parse(row.value) - now().getTime() : 0;
  // A longer wait than we ever store was written under a wrong clock.
  return leftMs <= 0 || leftMs > LONGEST_WAIT_MS;
}

/** The time until which Discord's answer forbids another post, if it gives one. */
function resumesAt(response: Response, now: Date): Date | undefined {
  const waitMs = Math.ceil(Number(response.headers.get("retry-after"))) * 1000;
  return waitMs > 0 ? addMs(now, Math.min(waitMs, LONGEST_WAIT_MS)) : undefined;
}

/** Posts a message, or throws. If Discord asks for a wait, `onWait` first gets the wait's end. */
export async function post(
  site: Poster,
  webhook: string,
  content: string,
  onWait: (until: Date) => Promise<unknown>,
): Promise<void> {
  const response = await fetch(webhook, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ content, allowed_mentions: { parse: [] } }),
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  await response.body?.cancel();
  if (response.ok) return;
  if (GONE.includes(response.status)) {
    site.isWebhookGone = true;
    throw webhookGone();
  }
  const until = resumesAt(response, site.now());
  if (until) {
    const value = until.toISOString();
    await site.db
      .insert(siteValues)
      .values({ name: RESUMES_AT, value })
      .onConflictDoUpdate({ target: siteValues.name, set: { value } });
    await onWait(until);
  }
  throw new Error(`The Discord webhook answered ${response.status}.`);
}
