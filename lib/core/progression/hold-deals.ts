import { isDeepStrictEqual } from "node:util";
import type { Catalog, HeldDeal, HeldDeals, Objective } from "@/lib/content/catalog/catalog";
import { renamedCommand, renamedId, type Rename } from "@/lib/content/config/renames";
import { objectivesInPlay, roundsOf } from "./objective-rules";
import { currentPeriods } from "./periods";

export function renamedObjective(renames: readonly Rename[], objective: Objective): Objective {
  const { id, collection, reward } = objective;
  return {
    ...objective,
    id: renamedId(renames, "objectives", id),
    collection: collection && renamedId(renames, "groups", collection),
    reward: { ...reward, commands: reward.commands.map((one) => renamedCommand(renames, one)) },
  };
}

const taskOf = ({ period, type, collection, mobs, world }: Objective) =>
  JSON.stringify([period, type, collection, mobs.toSorted(), world]);

/** Whether `changed` asks for more than `dealt`, or for something else. */
export const asksMore = (dealt: Objective, changed: Objective): boolean =>
  taskOf(dealt) !== taskOf(changed) || changed.amount > dealt.amount;

/**
 * The version of a dealt objective that stays in play until its period ends. Returns nothing if
 * `next` can simply replace it, as when `next` only lowers its amount.
 */
function keptOf(dealt: Objective, next: Catalog): Objective[] {
  const changed = next.objectives.get(dealt.id);
  if (changed && !asksMore(dealt, changed)) return [];
  // If its collection was deleted, nobody could finish the objective.
  if (dealt.collection && !next.groups.has(dealt.collection)) return [];
  // Take the new reward, so that an admin can correct a wrong one at once. Keep the old reward if
  // the collection changed, since %pack% in the new one means another pack.
  const takesReward = changed && changed.collection === dealt.collection;
  return [takesReward ? { ...dealt, reward: changed.reward } : dealt];
}

/**
 * What `next` must remember if it is published at `now`, so that players keep the objectives that
 * they were dealt.
 */
export function holdDeals(
  live: Catalog,
  next: Catalog,
  renames: readonly Rename[],
  now: Date,
): HeldDeals {
  const periods = currentPeriods(live, now);
  const inPlay = [...objectivesInPlay(live, periods).values()];
  const hold = (kind: Objective["period"]): HeldDeal => ({
    start: periods[kind].start,
    publishedAtMs: now.getTime(),
    endsAtMs: periods[kind].endsAt.getTime(),
    rounds: roundsOf(live, periods, kind)
      .filter((round, index, all) => !isDeepStrictEqual(round, all[index - 1]))
      .map(({ pile, count }) => ({
        pile: pile.map(({ id, seed }) => ({ id: renamedId(renames, "objectives", id), seed })),
        count,
      })),
    kept: inPlay
      .filter(({ period }) => period === kind)
      .flatMap((dealt) => keptOf(renamedObjective(renames, dealt), next)),
  });
  return { DAILY: hold("DAILY"), WEEKLY: hold("WEEKLY") };
}
