import { and, eq, gt, inArray, isNotNull, lte, sql, type SQL } from "drizzle-orm";
import { findCard } from "@/lib/content/catalog/catalog";
import { liveCatalog } from "@/lib/content/config/versions";
import { announcements } from "@/lib/core/announcements/tables";
import { loadPlayers } from "@/lib/core/players/queries";
import { isOpenToOthers, mayKnowCard, NOTHING_DISCOVERED } from "@/lib/core/players/visibility";
import { addMs, DAY_MS, HOUR_MS } from "@/lib/platform/base/time";
import type { Tx } from "@/lib/platform/db/database";
import { timeParam } from "@/lib/platform/db/raw";
import { EMBEDS_PER_MESSAGE } from "./discord/message";
import { isGivenUp, isWaiting, post, webhookGone } from "./discord/post";
import { readWebhook, type Poster } from "./discord/webhook";
import { announcementEmbed, newsEmbed } from "./embeds";
import { news, type NewsKind } from "./tables";

const FIRST_RETRY_MS = 30_000;
/** What could not be posted within this time is dropped. */
export const STALE_MS = DAY_MS;

type Outbox = typeof news | typeof announcements;

const dueIn = ({ db, now }: Poster, outbox: Outbox, limit: number) =>
  db
    .select({ id: outbox.id })
    .from(outbox)
    .where(and(lte(outbox.announceAt, now()), gt(outbox.createdAt, addMs(now(), -STALE_MS))))
    .orderBy(outbox.id)
    .limit(limit)
    .for("update", { skipLocked: true });

/**
 * A row is claimed by postponing its next attempt, so that no other instance sends it. If the post
 * fails, that later attempt is the retry.
 */
function claim({ attempts }: Outbox, now: Date) {
  const waitMs = sql`least(${FIRST_RETRY_MS}::integer * power(2, ${attempts}), ${HOUR_MS}::integer)`;
  return {
    attempts: sql`${attempts} + 1`,
    announceAt: sql`${timeParam(now)} + ${waitMs} * interval '1 millisecond'`,
  };
}

/** Returns false if no announcement was due. */
async function postAnnouncement(site: Poster, address: string): Promise<boolean> {
  const { db, now, siteUrl } = site;
  const [claimed] = await db
    .update(announcements)
    .set(claim(announcements, now()))
    .where(eq(announcements.id, sql`${dueIn(site, announcements, 1)}`))
    .returning();
  if (!claimed) return false;
  const embed = announcementEmbed(await liveCatalog(db), siteUrl, claimed);
  const failure = await post(site, address, [embed]);
  if (!failure || failure.resumesAt)
    await db
      .update(announcements)
      .set(failure ? { announceAt: failure.resumesAt } : { announceAt: null, postedAt: now() })
      .where(eq(announcements.id, claimed.id));
  if (failure) throw failure.error;
  return true;
}

async function postNews(site: Poster, address: string, kinds: readonly NewsKind[]): Promise<void> {
  const { db, now, siteUrl } = site;
  const claimed = await db
    .update(news)
    .set(claim(news, now()))
    .where(sql`${news.id} = any(array${dueIn(site, news, EMBEDS_PER_MESSAGE)})`)
    .returning();
  if (claimed.length === 0) return;
  const [catalog, playerOf] = await Promise.all([
    liveCatalog(db),
    loadPlayers(
      db,
      claimed.map(({ player }) => player),
    ),
  ]);
  const embeds = claimed
    .sort((a, b) => a.id - b.id)
    .filter(({ player, kind, subject }) => {
      const card = findCard(catalog, subject);
      const isOpen = isOpenToOthers(playerOf(player)) && kinds.includes(kind);
      return isOpen && (!card || mayKnowCard(NOTHING_DISCOVERED, card));
    })
    .map((item) => newsEmbed(catalog, siteUrl, item, playerOf(item.player)));
  const failure = embeds.length > 0 ? await post(site, address, embeds) : undefined;
  const ids = claimed.map(({ id }) => id);
  if (!failure || failure.resumesAt)
    await db
      .update(news)
      .set({ announceAt: failure?.resumesAt ?? null })
      .where(inArray(news.id, ids));
  if (failure) throw failure.error;
}

/** Posts one message to Discord, if any is due. An admin's announcement goes before the news. */
export async function announceNews(site: Poster): Promise<void> {
  const webhook = await readWebhook(site);
  const { source, address, kinds } = webhook;
  if (!source) return;
  if (!address)
    throw new Error("The key that sealed the webhook is gone. Save it again at /admin/discord.");
  if (isGivenUp(site, webhook)) throw webhookGone();
  if (isWaiting(webhook, site.now())) return;
  if (!(await postAnnouncement(site, address))) await postNews(site, address, kinds);
}

/** Keeps news from ever being posted. It stays on the home page. */
export async function withholdNews(tx: Tx, which?: SQL): Promise<void> {
  await tx
    .update(news)
    .set({ announceAt: null })
    .where(and(isNotNull(news.announceAt), which));
}
