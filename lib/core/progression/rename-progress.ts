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

/** Only a reward that is yet to be celebrated still shows its gifts. */
async function renameGifts(tx: Tx, renames: readonly Rename[]): Promise<void> {
  const names = jsonParam(Object.fromEntries(assetPairsOf(renames)));
  await tx.execute(sql`
    update rewards set gifts = (
      select jsonb_agg(
        jsonb_set(gift, '{asset}', coalesce(${names} -> (gift ->> 'asset'), gift -> 'asset'))
        order by position)
      from jsonb_array_elements(gifts) with ordinality as listed(gift, position))
    where not seen and gifts <> '[]'`);
}

/** A reward follows its subject, so that it is not paid again. Returns the ids that rows took. */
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
