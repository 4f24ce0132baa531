import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { catalogIn, serverLocale } from "@/lib/content/catalog/game-language";
import { prefixOf } from "@/lib/content/catalog/game-texts";
import { readReward, withGroup } from "@/lib/content/catalog/reward-commands";
import { fillText } from "@/lib/contracts/minecraft/text/write";
import { queueDeliveries, type NewDelivery } from "@/lib/core/deliveries/queue";
import type { Turn } from "@/lib/core/ledger/command";
import { source, vaultOf, type Operation } from "@/lib/core/ledger/rules";
import { headlineOf } from "@/lib/core/news/headlines";
import { publishNews, type News } from "@/lib/core/news/publish-news";
import { loadGamePreferences } from "@/lib/core/players/game-preferences";
import { distinct } from "@/lib/platform/base/lists";
import { signal } from "@/lib/platform/db/live";
import { param, statement } from "@/lib/platform/db/statement";
import type { Locale } from "@/lib/platform/i18n/locales";
import { keyOf, type Achievement } from "./achievements";
import { rewardMessageIn } from "./reward-message";

export type Earning = Achievement & { player: string };

const COMPLETIONS = ["collection", "holo", "binder"];

const resolve = ({ catalog }: Turn, earning: Earning) => ({
  ...earning,
  ...readReward(catalog, earning.reward, earning.group),
  message: earning.reward.message.map((line) => withGroup(line, earning.group)),
});

type Resolved = ReturnType<typeof resolve>;

const insertRewards = statement({
  takes: { rows: param.json, now: param.time },
  gives: z.object({ key: z.string() }),
  sql: ({ rows, now }) => sql`
    insert into rewards (player, kind, subject, level, message, gifts, in_game, earned_at)
    select *, ${now} from jsonb_to_recordset(${rows}) as earning(
      player uuid, kind text, subject text, level text, message jsonb, gifts jsonb, in_game boolean)
    on conflict do nothing returning concat_ws(' ', player, kind, subject, level) as key`,
});

/** Records the earnings, and returns those that were not already recorded. */
async function claim({ tx, now }: Turn, earnings: readonly Resolved[]): Promise<Resolved[]> {
  const rows = earnings.map(({ player, kind, subject, level, message, gifts, commands }) => {
    return { player, kind, subject, level, message, gifts, in_game: commands.length > 0 };
  });
  const claimed = await insertRewards(tx, { rows, now });
  const fresh = new Set(claimed.map(({ key }) => key));
  return earnings.filter((earning) => fresh.delete(`${earning.player} ${keyOf(earning)}`));
}

function newsOf({ player, kind, subject, level, reward }: Resolved): News[] {
  const isNews = reward.broadcast || COMPLETIONS.includes(kind);
  return isNews && kind !== "title" ? [{ player, kind, subject, level }] : [];
}

function completionLines(catalog: Catalog, { kind, group }: Resolved): string[] {
  if (kind !== "collection" && kind !== "binder") return [];
  const values = {
    prefix: prefixOf(catalog),
    collection: catalog.groups.get(group?.id ?? "")?.name ?? "",
  };
  return catalog.messages[kind].completed.map((line) => fillText(line, values));
}

/** The game's language for each player who chose one. Only a translated config needs to ask. */
async function languagesOf({ tx, catalog }: Turn, earned: readonly Resolved[]) {
  if (earned.length === 0 || Object.keys(catalog.translations).length === 0) return undefined;
  return loadGamePreferences(tx, distinct(earned.map(({ player }) => player)));
}

/** The messages are in the language of the player who gets them, and broadcasts in the server's. */
function deliveriesOf(
  { catalog }: Turn,
  earned: Resolved,
  language?: Locale | null,
): NewDelivery[] {
  const { player, commands, reward } = earned;
  const worded = catalogIn(catalog, language ?? serverLocale(catalog));
  const message = rewardMessageIn(worded, earned);
  const broadcasts = reward.broadcast
    ? newsOf(earned).map((news) => headlineOf(catalog, news))
    : [];
  return [
    ...[...completionLines(worded, earned), ...message].map((text) => ({
      player,
      kind: "message" as const,
      text,
    })),
    ...commands.map((text) => ({ player, kind: "command" as const, text })),
    ...broadcasts.map((text) => ({ player, kind: "broadcast" as const, text })),
  ];
}

function paymentOf(
  { actor }: Turn,
  { player, kind, subject, level, gifts }: Resolved,
): Operation[] {
  const moves = gifts.map((gift) => ({ from: source("rewards"), to: vaultOf(player), ...gift }));
  return moves.length > 0
    ? [{ kind: "reward", actor, player, moves, detail: { reward: kind, subject, level } }]
    : [];
}

/**
 * Claims each reward at most once, and queues its messages and commands for the game. Returns the
 * operations that pay its gifts, which the caller must settle.
 */
export async function claimRewards(turn: Turn, earnings: readonly Earning[]): Promise<Operation[]> {
  if (earnings.length === 0) return [];
  const earned = await claim(
    turn,
    earnings.map((earning) => resolve(turn, earning)),
  );
  const preferences = await languagesOf(turn, earned);
  await queueDeliveries(
    turn,
    earned.flatMap((one) => deliveriesOf(turn, one, preferences?.get(one.player)?.language)),
  );
  await publishNews(turn, earned.flatMap(newsOf));
  await signal(turn.tx, { players: earned.map(({ player }) => player) });
  return earned.flatMap((one) => paymentOf(turn, one));
}
