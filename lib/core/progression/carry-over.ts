import { and, inArray, ne, sql } from "drizzle-orm";
import { revealEventsOf } from "@/lib/content/config/revealed-events";
import { requireCurrentIds } from "@/lib/content/config/versions";
import { restoreDiscoveries, type PastDiscovery } from "@/lib/core/binder/restore-discoveries";
import type { Turn } from "@/lib/core/ledger/command";
import { post } from "@/lib/core/ledger/post";
import type { Operation } from "@/lib/core/ledger/rules";
import type { Db } from "@/lib/platform/db/database";
import { jsonParam, timeParam } from "@/lib/platform/db/raw";
import { requireOwnGame } from "@/lib/platform/db/site-mode";
import { keyOf, type Achievement } from "./achievements";
import type { Tally } from "./activities";
import { addTallies } from "./counters";
import { claimRewards, type Earning } from "./pay-rewards";
import { settle } from "./settle";
import { rewards } from "./tables";

export type PaidReward = Pick<Achievement, "kind" | "subject" | "level"> & {
  player: string;
  at?: Date | undefined;
};

/** What players did on a plugin before they were imported. */
export interface Past {
  operations: Operation[];
  discoveries: PastDiscovery[];
  tallies: Tally[];
  paid: PaidReward[];
  /**
   * Rewards that are reached only by adding the plugin's cards to the site's, so neither paid them.
   */
  due: Earning[];
}

export const rewardKey = (reward: PaidReward): string => `${reward.player} ${keyOf(reward)}`;

/** The `rewardKey` of every reward that these players have earned, except objectives. */
export async function loadRewardKeys(db: Db, players: string[]): Promise<Set<string>> {
  const { player, kind, subject, level } = rewards;
  const rows = await db
    .select({ player, kind, subject, level })
    .from(rewards)
    .where(and(inArray(player, players), ne(kind, "objective")));
  return new Set(rows.map(rewardKey));
}

/**
 * Records an imported past. It is like `settle`, except that the operations advance no objective
 * and make no news. A reward that was already paid gets an empty `rewards` row, so that it is not
 * paid again. The players must be locked.
 */
export async function carryOver(turn: Turn, past: Past): Promise<void> {
  const { tx, catalog, now } = turn;
  await requireOwnGame(tx);
  await requireCurrentIds(tx, catalog);
  if (past.operations.length > 0) await post(tx, past.operations, now);
  await restoreDiscoveries(tx, past.discoveries, now);
  await revealEventsOf(
    tx,
    catalog,
    past.discoveries.map(({ asset }) => asset),
  );
  await addTallies(turn, past.tallies);
  await tx.execute(sql`
    insert into rewards (player, kind, subject, level, message, gifts, in_game, seen, earned_at)
    select player, kind, subject, level, '[]', '[]', false, true, least(at, ${timeParam(now)})
    from jsonb_to_recordset(${jsonParam(past.paid)})
      as paid(player uuid, kind text, subject text, level text, at timestamptz)
    on conflict do nothing`);
  const payments = await claimRewards(turn, past.due);
  if (payments.length > 0) await settle(turn, payments);
}
