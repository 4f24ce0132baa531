import { addDebt, forgetVanished, keyOf, letFall, payDebt, pickUp } from "../tallies/tally";
import type { Tally } from "../tallies/tally";
import type { Deed, Gathering } from "../world/work";
import type { Plan } from "./plan";
import type { Rises } from "./protocol";

/** One player's part of a reading. */
export interface Share {
  player: string;
  rises: Rises;
  tally: Tally;
}

export interface Work {
  deeds: Deed[];
  gathered: Gathering[];
}

const risesOf = (plan: Plan, { player, rises, tally }: Share) =>
  Object.entries(rises).flatMap(([statistic, byId]) =>
    Object.entries(byId).flatMap(([id, rise]) => {
      const key = keyOf(statistic, id);
      const counter = plan.get(key);
      return counter ? [{ player, tally, key, counter, rise }] : [];
    }),
  );

/**
 * The new work in one reading. It updates the tallies. A reading does not say in which order things
 * happened, so they are taken in the order of a player who cheats: placing and dropping come first,
 * then breaking, then picking up.
 */
export function countWork(plan: Plan, at: Date, shares: readonly Share[]): Work {
  const work: Work = { deeds: [], gathered: [] };
  const all = shares.flatMap((share) => risesOf(plan, share));
  const isPickUp = ({ counter }: (typeof all)[number]) => counter.statistic === "picked_up";

  for (const { tally } of shares) forgetVanished(tally, at);
  for (const { tally, counter, rise } of all)
    for (const [key, weight] of counter.cancels) addDebt(tally, key, rise * weight);

  for (const { player, tally, key, counter, rise } of all.filter((one) => !isPickUp(one))) {
    const count = payDebt(tally, key, rise);
    for (const [item, { most, isCrop }] of counter.drops) {
      const sources = isCrop ? rise : count;
      if (sources > 0) letFall(tally, at, item, sources * most);
    }
    const target = counter.statistic === "custom" ? undefined : counter.id;
    if (counter.deed && count > 0)
      work.deeds.push({ player, at, type: counter.deed, target, count });
  }

  for (const { player, tally, key, counter, rise } of all.filter(isPickUp)) {
    const item = counter.id;
    const count = pickUp(tally, item, payDebt(tally, key, rise));
    if (count === 0) continue;
    work.gathered.push({ player, at, item, count });
    if (counter.deed) work.deeds.push({ player, at, type: counter.deed, target: item, count });
  }
  return work;
}
