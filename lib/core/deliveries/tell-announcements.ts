import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { catalogIn, serverLocale } from "@/lib/content/catalog/game-language";
import { prefixOf } from "@/lib/content/catalog/game-texts";
import { liveCatalog } from "@/lib/content/config/versions";
import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import { currentGameAnnouncements } from "@/lib/core/announcements/current";
import type { Announcement } from "@/lib/core/announcements/queries";
import { announcements } from "@/lib/core/announcements/tables";
import { absoluteLink, textIn } from "@/lib/core/announcements/wording";
import { requireWorkingKey } from "@/lib/core/auth/server-keys";
import { withPlainSpaces } from "@/lib/core/game-menu/voice";
import { loadGamePreferences } from "@/lib/core/players/game-preferences";
import type { Context } from "@/lib/platform/db/context";
import type { Tx } from "@/lib/platform/db/database";
import { jsonParam, queryRows } from "@/lib/platform/db/raw";
import type { Locale } from "@/lib/platform/i18n/locales";
import { deliveries } from "./tables";

/** Half of what one poll can carry, so that an item does not wait until a full server is told. */
const TOLD_PER_POLL = 25;

interface Poll {
  players: readonly string[];
  serverId: number;
  claimant: string;
  keyHash: string;
}

/** An empty tag breaks up `%player%`. The game itself reads `§` as a code, whatever follows it. */
const asText = (text: string) =>
  escapeMarkup(withPlainSpaces(text).replaceAll("§", "")).replace(/%(?=player|uuid)/g, "%<b/>");

function lineOf(catalog: Catalog, siteUrl: string, { texts, link }: Announcement, locale: Locale) {
  const line = `${prefixOf(catalogIn(catalog, locale))}<reset> <yellow>${asText(textIn(texts, locale))}`;
  return link ? `${line} <aqua><underlined>${asText(absoluteLink(siteUrl, link))}` : line;
}

/** Returns the players whom it marked. If two servers ask for one player, only one gets them. */
async function markTold(tx: Tx, id: number, online: readonly string[]): Promise<string[]> {
  const marked = await queryRows(
    tx,
    z.object({ player: z.string() }),
    sql`
      insert into announcement_marks as marks (player, told_up_to)
      select uuid, ${id}::bigint from players left join announcement_marks on player = uuid
      where uuid in (select jsonb_array_elements_text(${jsonParam(online)})::uuid)
        and coalesce(told_up_to, 0) < ${id}::bigint
      order by uuid limit ${TOLD_PER_POLL}
      on conflict (player) do update set told_up_to = excluded.told_up_to
        where marks.told_up_to < excluded.told_up_to
      returning player`,
  );
  return marked.map(({ player }) => player);
}

async function countTold(tx: Tx, id: number, serverId: number, count: number): Promise<void> {
  const server = sql`${String(serverId)}::text`;
  const total = sql`coalesce((told_by_server ->> ${server})::integer, 0) + ${count}::integer`;
  await tx
    .update(announcements)
    .set({ toldByServer: sql`told_by_server || jsonb_build_object(${server}, ${total})` })
    .where(eq(announcements.id, id));
}

/**
 * Turns the current announcements into messages for a server's online players, already claimed by
 * that server. Every release of the bridge shows those, and nothing is written for absent players.
 */
export async function tellAnnouncements(context: Context, poll: Poll): Promise<void> {
  const { db, now, siteUrl } = context;
  const { players: online, serverId, claimant } = poll;
  const current = online.length > 0 ? await currentGameAnnouncements(context) : [];
  if (current.length === 0) return;
  await requireWorkingKey(db, poll.keyHash);
  const catalog = await liveCatalog(db);
  await db.transaction(async (tx) => {
    for (const announcement of current) {
      const players = await markTold(tx, announcement.id, online);
      if (players.length === 0) continue;
      const preferences = await loadGamePreferences(tx, players);
      const messages = [...preferences].map(([player, { language }]) => ({
        player,
        text: lineOf(catalog, siteUrl, announcement, language ?? serverLocale(catalog)),
        ...({ kind: "message", state: "claimed", serverId, claimant } as const),
        ...{ claim: crypto.randomUUID(), createdAt: now(), updatedAt: now() },
      }));
      await tx.insert(deliveries).values(messages);
      // A mark covers all earlier announcements, so the next must wait until everyone has this one.
      return countTold(tx, announcement.id, serverId, players.length);
    }
  });
}
