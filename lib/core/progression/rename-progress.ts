import { inArray, sql } from "drizzle-orm";
import { assetPairsOf, pairsOf, type EntryKind, type Rename } from "@/lib/content/config/renames";
import type { RewardKind } from "@/lib/contracts/protocol/progression";
import type { Tx } from "@/lib/platform/db/database";
import { jsonParam } from "@/lib/platform/db/raw";
import { renameValues } from "@/lib/platform/db/rename-values";
import { counters, objectiveProgress, rewards } from "./tables";

export const REWARDS_BY_SUBJECT: [EntryKind, RewardKind[]][] = [
  ["groups", ["milestone", "collection", "holo"]],
  ["objectives", ["objective"]],
  ["titles", ["title"]],
];

/** Renames the assets in the gifts of past rewards, which the inbox shows. */
async function renameGifts(tx: Tx, renames: readonly Rename[]): Promise<void> {
  const names = jsonParam(Object.fromEntries(assetPairsOf(renames)));
  await tx.execute(sql`
    update rewards set gifts = (
      select jsonb_agg(
        jsonb_set(gift, '{asset}', coalesce(${names} -> (gift ->> 'asset'), gift -> 'asset'))
        order by position)
      from jsonb_array_elements(gifts) with ordinality as listed(gift, position))
    where exists (
      select from jsonb_array_elements(gifts) as gift
      where ${names} -> (gift ->> 'asset') is not null)`);
}

/**
 * Applies renames to rewards, progress and counters, so that a reward is not paid again under its
 * new id. Returns the new ids that at least one reward or progress row took.
 */
export async function renameProgress(tx: Tx, renames: readonly Rename[]): Promise<string[]> {
  const taken: string[] = [];
  for (const [kind, kinds] of REWARDS_BY_SUBJECT) {
    const pairs = pairsOf(renames, kind);
    taken.push(...(await renameValues(tx, rewards.subject, pairs, inArray(rewards.kind, kinds))));
  }
  const objectives = pairsOf(renames, "objectives");
  taken.push(...(await renameValues(tx, objectiveProgress.objective, objectives)));
  const opened = pairsOf(renames, "groups", (group) => `opened:${group}`);
  await renameValues(tx, counters.name, opened);
  await renameGifts(tx, renames);
  return taken;
}
