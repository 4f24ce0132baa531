import { and, desc, eq, getTableColumns, lt } from "drizzle-orm";
import { DateTime } from "luxon";
import { serverLocale } from "@/lib/content/catalog/game-language";
import { byIdRequest } from "@/lib/contracts/protocol/fields";
import { forgetAnnouncements } from "@/lib/core/announcements/current";
import { postAnnouncement } from "@/lib/core/announcements/post";
import { isBannerAt } from "@/lib/core/announcements/queries";
import { announcements } from "@/lib/core/announcements/tables";
import { CHANNELS, textIn } from "@/lib/core/announcements/wording";
import { auditChange } from "@/lib/core/audit/audit";
import { actorName } from "@/lib/core/auth/actor-names";
import { gameServers } from "@/lib/core/auth/tables";
import { command, type Command, type Turn } from "@/lib/core/ledger/command";
import { readWebhook } from "@/lib/core/news/discord/webhook";
import { requireAdmin } from "@/lib/platform/base/actor";
import { toPage } from "@/lib/platform/base/lists";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { signal } from "@/lib/platform/db/live";
import { announcementRequest } from "./requests";

const PAGE_SIZE = 20;

/** The admin's own page is rendered at once, which may be before the signal arrives. */
const thenForget =
  <Answer>(run: Command<Answer>): Command<Answer> =>
  (context, caller, input) =>
    run(context, caller, input).finally(() => forgetAnnouncements(context.db));

function bannerEnd({ catalog, now }: Turn, local: string | undefined): Date | null {
  if (!local) return null;
  const end = DateTime.fromISO(local, { zone: catalog.settings.timezone }).toJSDate();
  if (end <= now) throw new Refusal("ends_in_past", "The banner would end before it starts.");
  return end;
}

export const sendAnnouncement = thenForget(
  command({
    name: "announcement",
    input: announcementRequest,
    authorize: requireAdmin,
    async run(turn, { texts, link, ...wanted }, context) {
      const channels = CHANNELS.filter((channel) => wanted.channels.includes(channel));
      const [isBanner, isPosted] = [channels.includes("banner"), channels.includes("discord")];
      const bannerUntil = isBanner ? bannerEnd(turn, wanted.bannerUntil) : null;
      if (isPosted && !(await readWebhook(context)).source)
        throw new Refusal("discord_not_set", "No Discord webhook is set.");
      const id = await postAnnouncement(turn, { texts, link, channels, bannerUntil });
      const reason = textIn(texts, serverLocale(turn.catalog));
      await auditChange(turn, { action: "announcement", reason });
      return { id };
    },
  }),
);

/** Does nothing if the banner has already ended. */
export const takeDownBanner = thenForget(
  command({
    name: "banner-takedown",
    input: byIdRequest,
    authorize: requireAdmin,
    async run(turn, { id }) {
      const { tx, catalog, now } = turn;
      const [ended] = await tx
        .update(announcements)
        .set({ bannerUntil: now })
        .where(and(eq(announcements.id, id), isBannerAt(now)))
        .returning();
      if (!ended) return { id };
      const reason = textIn(ended.texts, serverLocale(catalog));
      await auditChange(turn, { action: "banner_takedown", reason });
      await signal(tx, { announcement: true });
      return { id };
    },
  }),
);

/** What was sent, newest first. The caller checks access. */
export async function listAnnouncements(db: Db, after?: number) {
  const [rows, servers] = await Promise.all([
    db
      .select({ ...getTableColumns(announcements), by: actorName(announcements.actor) })
      .from(announcements)
      .where(after ? lt(announcements.id, after) : undefined)
      .orderBy(desc(announcements.id))
      .limit(PAGE_SIZE + 1),
    db.select({ id: gameServers.id, name: gameServers.name }).from(gameServers),
  ]);
  const listed = rows.map((row) => ({
    ...row,
    told: servers.flatMap(({ id, name }) => {
      const count = row.toldByServer[id];
      return count ? [{ name, count }] : [];
    }),
  }));
  return toPage(listed, PAGE_SIZE, (last) => last.id);
}

export type SentAnnouncement = Awaited<ReturnType<typeof listAnnouncements>>["rows"][number];
