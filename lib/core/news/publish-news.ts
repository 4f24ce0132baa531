import { and, desc, eq, inArray, lt, not, sql } from "drizzle-orm";
import { findCard, type Card } from "@/lib/content/catalog/catalog";
import type { PlayerTurn, Turn } from "@/lib/core/ledger/command";
import { playerColumns } from "@/lib/core/players/queries";
import { players } from "@/lib/core/players/tables";
import { mayKnowCard, NOTHING_DISCOVERED } from "@/lib/core/players/visibility";
import { cardAsset } from "@/lib/platform/base/asset";
import { distinct } from "@/lib/platform/base/lists";
import { addMs, DAY_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { sendAhead } from "@/lib/platform/db/pipeline";
import { param, statement } from "@/lib/platform/db/statement";
import { news, type NewsKind } from "./tables";

const PULLS_PER_OPENING = 3;
const KEPT_MS = 30 * DAY_MS;

export type News = Pick<typeof news.$inferSelect, "player" | "kind" | "subject" | "level">;

const insertNews = statement({
  takes: { rows: param.json, now: param.time },
  sql: ({ rows, now }) => sql`
    insert into news (player, kind, subject, level, created_at, announce_at)
    select player, kind, subject, level, ${now}, case when announced then ${now} end
    from jsonb_to_recordset(${rows})
      as item(player uuid, kind text, subject text, level text, announced boolean)
    where not (select private from players where uuid = player)`,
});

/** Nothing is published about a player whose profile is private. */
export async function publishNews(
  { tx, catalog, now }: Turn,
  items: readonly News[],
): Promise<void> {
  if (items.length === 0) return;
  const rows = items.map((item) => ({
    ...item,
    announced: item.kind !== "pull" || findCard(catalog, item.subject)?.rarity === "LEGENDARY",
  }));
  await sendAhead(tx, insertNews(tx, { rows, now }));
}

/**
 * Publishes the best few pulls of an opening: legendaries first, then holos. A secret card is never
 * published.
 */
export function publishRarePulls(
  turn: PlayerTurn,
  pulls: readonly { card: Card; holo: boolean }[],
): Promise<void> {
  const open = pulls.filter(({ card }) => mayKnowCard(NOTHING_DISCOVERED, card));
  const rare = [
    ...open.filter(({ card }) => card.rarity === "LEGENDARY"),
    ...open.filter(({ holo }) => holo),
  ];
  const assets = distinct(rare.map(({ card, holo }) => cardAsset(card.id, holo))).slice(
    0,
    PULLS_PER_OPENING,
  );
  return publishNews(
    turn,
    assets.map((subject) => ({ player: turn.player, kind: "pull", subject, level: "" })),
  );
}

export function recentNews(db: Db, kinds: readonly NewsKind[], limit: number) {
  const { id, kind, subject, level, createdAt } = news;
  return db
    .select({ id, kind, subject, level, createdAt, player: playerColumns })
    .from(news)
    .innerJoin(players, eq(players.uuid, news.player))
    .where(and(inArray(kind, [...kinds]), not(players.private)))
    .orderBy(desc(id))
    .limit(limit);
}

export async function pruneNews({ db, now }: Context): Promise<void> {
  await db.delete(news).where(lt(news.createdAt, addMs(now(), -KEPT_MS)));
}
