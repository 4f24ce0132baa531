import { and, desc, eq, inArray, not, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import type { RewardKind } from "@/lib/contracts/protocol/progression";
import { playerCommand } from "@/lib/core/ledger/command";
import { shownRewards } from "@/lib/core/plugin-views/shown";
import type { Db } from "@/lib/platform/db/database";
import { param, statement } from "@/lib/platform/db/statement";
import { keyOf, type Achievement } from "./achievements";
import { rewards } from "./tables";

const UNSEEN_SHOWN = 50;

export type HasEarned = (achievement: Pick<Achievement, "kind" | "subject" | "level">) => boolean;

const readEarned = statement({
  takes: { player: param.uuid },
  gives: z.object({ kind: z.custom<RewardKind>(), subject: z.string(), level: z.string() }),
  sql: ({ player }) => sql`
    select kind, subject, level from ${shownRewards} as rewards
    where player = ${player} and kind <> 'objective'`,
});

/**
 * Returns a function that tells whether the player has earned a reward. Objectives are left out.
 */
export async function loadEarned(db: Db, player: string): Promise<HasEarned> {
  const rows = await readEarned(db, { player });
  const keys = new Set(rows.map(keyOf));
  return (achievement) => keys.has(keyOf(achievement));
}

const isUnseenBy = (player: string) => and(eq(rewards.player, player), not(rewards.seen));

export const hasUnseenRewards = (player: SQL): SQL =>
  sql`exists (select from rewards where player = ${player} and not seen)`;

export type EarnedReward = typeof rewards.$inferSelect;

/** Such a row only keeps a milestone that was moved or imported from being paid again. */
const isMarker = sql`(kind = 'milestone' and gifts = '[]' and message = '[]' and not in_game)`;

// An imported reward has a new id but an old date.
const isOlderThan = (id: number) =>
  sql`(earned_at, id) < (select earned_at, id from rewards where id = ${id})`;

/** The player's latest rewards, newest first. `before` is the id that the page before ended on. */
export const earnedRewards = (db: Db, player: string, limit: number, before?: number) =>
  db
    .select()
    .from(rewards)
    .where(and(eq(rewards.player, player), not(isMarker), before ? isOlderThan(before) : undefined))
    .orderBy(desc(rewards.earnedAt), desc(rewards.id))
    .limit(limit);

/** The rewards that the site has not yet shown to the player, newest first. */
export const unseenRewards = (db: Db, player: string) =>
  db.select().from(rewards).where(isUnseenBy(player)).orderBy(desc(rewards.id)).limit(UNSEEN_SHOWN);

export const markRewardsSeen = playerCommand({
  name: "rewards-seen",
  input: z.object({ ids: z.array(z.int().positive()).max(UNSEEN_SHOWN) }),
  async run({ tx, player }, { ids }) {
    await tx
      .update(rewards)
      .set({ seen: true })
      .where(and(isUnseenBy(player), inArray(rewards.id, ids)));
    return {};
  },
});
