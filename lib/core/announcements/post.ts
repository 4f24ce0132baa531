import { sql } from "drizzle-orm";
import type { Turn } from "@/lib/core/ledger/command";
import { actorRef } from "@/lib/platform/base/actor";
import { signal } from "@/lib/platform/db/live";
import { LOCALES, type Locale } from "@/lib/platform/i18n/locales";
import { isBannerAt, type Announcement } from "./queries";
import { announcements } from "./tables";
import type { Channel } from "./wording";

type Draft = Pick<Announcement, "texts" | "channels"> & {
  link?: string | undefined;
  bannerUntil?: Date | null;
};

/** Returns the announcement's id. A banner replaces the one that is up. */
export async function postAnnouncement({ tx, now, actor }: Turn, draft: Draft): Promise<number> {
  const { channels } = draft;
  // One announcement is sent at a time. Their ids then follow the order of their commits, which
  // the players' marks rely on, and two admins cannot leave two banners up.
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('classeur.announcements'))`);
  if (channels.includes("banner"))
    await tx.update(announcements).set({ bannerUntil: now }).where(isBannerAt(now));
  const [sent] = await tx
    .insert(announcements)
    .values({
      ...draft,
      id: sql`nextval('notifications_id_seq')`,
      actor: actorRef(actor),
      announceAt: channels.includes("discord") ? now : null,
      createdAt: now,
    })
    .returning({ id: announcements.id });
  // `servers` wakes the game servers' polls.
  await signal(tx, { announcement: true, servers: true });
  return sent?.id ?? 0;
}

const announcerOn =
  (channel: Channel) =>
  async (turn: Turn, textIn: (locale: Locale) => string, link?: string): Promise<void> => {
    const texts = Object.fromEntries(LOCALES.map((locale) => [locale, textIn(locale)]));
    await postAnnouncement(turn, { texts, link, channels: [channel] });
  };

/** Tells everyone in the game a line of plain text, in their language. `link` is a path on the site. */
export const announceInGame = announcerOn("game");

/** The same, in every player's inbox. */
export const announceOnSite = announcerOn("inbox");
