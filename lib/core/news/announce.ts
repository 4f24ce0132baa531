import { and, gt, inArray, lte, sql } from "drizzle-orm";
import { findCard, type Catalog } from "@/lib/content/catalog/catalog";
import { liveCatalog } from "@/lib/content/config/versions";
import { withPlayer } from "@/lib/contracts/minecraft/text/escape";
import { parseText, plainText } from "@/lib/contracts/minecraft/text/parse";
import { loadPlayers, type Player } from "@/lib/core/players/queries";
import { isOpenToOthers, mayKnowCard, NOTHING_DISCOVERED } from "@/lib/core/players/visibility";
import { addMs, DAY_MS, HOUR_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import { timeParam } from "@/lib/platform/db/raw";
import { mayPost, post, type Poster } from "./discord";
import { headlineOf } from "./headlines";
import type { News } from "./publish-news";
import { news } from "./tables";

const LINES_PER_MESSAGE = 8;
const LINE_LENGTH = 240;
const FIRST_RETRY_MS = 30_000;
const STALE_MS = DAY_MS;

/**
 * Claims the news that is due by postponing its next attempt, so that no other instance sends the
 * same rows. If the post fails, that later attempt is the retry.
 */
function claimDue({ db, now }: Context) {
  const due = db
    .select({ id: news.id })
    .from(news)
    .where(and(lte(news.announceAt, now()), gt(news.createdAt, addMs(now(), -STALE_MS))))
    .orderBy(news.id)
    .limit(LINES_PER_MESSAGE)
    .for("update", { skipLocked: true });
  const waitMs = sql`least(${FIRST_RETRY_MS}::integer * power(2, ${news.attempts}), ${HOUR_MS}::integer)`;
  return db
    .update(news)
    .set({
      attempts: sql`${news.attempts} + 1`,
      announceAt: sql`${timeParam(now())} + ${waitMs} * interval '1 millisecond'`,
    })
    .where(inArray(news.id, due))
    .returning();
}

function discordLine(catalog: Catalog, item: News, player: Player): string {
  const text = plainText(parseText(withPlayer(headlineOf(catalog, item), player)));
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\*_~`|<>[\]#@:-]/g, "\\$&")
    .slice(0, LINE_LENGTH);
}

/**
 * Posts the news that is due to a Discord webhook. No transaction is open during the request, so a
 * slow webhook never holds up players.
 */
export async function announceNews(context: Poster, webhook: string): Promise<void> {
  const { db } = context;
  if (!(await mayPost(context))) return;
  const claimed = (await claimDue(context)).sort((a, b) => a.id - b.id);
  if (claimed.length === 0) return;
  const [catalog, playerOf] = await Promise.all([
    liveCatalog(db),
    loadPlayers(
      db,
      claimed.map(({ player }) => player),
    ),
  ]);
  const lines = claimed
    .filter(({ player, subject }) => {
      const card = findCard(catalog, subject);
      return isOpenToOthers(playerOf(player)) && (!card || mayKnowCard(NOTHING_DISCOVERED, card));
    })
    .map((item) => discordLine(catalog, item, playerOf(item.player)));

  const isClaimed = inArray(
    news.id,
    claimed.map(({ id }) => id),
  );
  const postpone = (announceAt: Date | null) =>
    db.update(news).set({ announceAt }).where(isClaimed);
  if (lines.length > 0) await post(context, webhook, lines.join("\n"), postpone);
  await postpone(null);
}
