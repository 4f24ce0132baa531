import type { Catalog, DealRound, Objective } from "@/lib/content/catalog/catalog";
import { isOnSale } from "@/lib/content/catalog/sale-window";
import type { Activity } from "./activities";
import { inDealtOrder } from "./dealt-order";
import { PERIOD_KINDS, type Period, type Periods } from "./periods";

function heldDeal({ heldDeals }: Catalog, periods: Periods, kind: Objective["period"]) {
  const held = heldDeals?.[kind];
  return held?.start === periods[kind].start ? held : undefined;
}

/**
 * The config's objectives. One that was changed or deleted during its period appears as it was
 * dealt.
 */
export function objectivesInPlay(catalog: Catalog, periods: Periods): Catalog["objectives"] {
  const kept = PERIOD_KINDS.flatMap((kind) => heldDeal(catalog, periods, kind)?.kept ?? []);
  if (kept.length === 0) return catalog.objectives;
  return new Map([...catalog.objectives, ...kept.map((one) => [one.id, one] as const)]);
}

/** One round for each config version that was live in this period, ending with this catalog's. */
export function roundsOf(
  catalog: Catalog,
  periods: Periods,
  kind: Objective["period"],
): DealRound[] {
  // An event's objective is dealt for the days and weeks that begin during the event. Going by the
  // period's first day means that nobody's objectives change halfway through a week.
  const isInSeason = ({ collection = "" }: Objective) =>
    isOnSale(catalog.groups.get(collection)?.active, periods[kind].start);
  const pile = [...objectivesInPlay(catalog, periods).values()]
    .filter(({ id, period }) => period === kind && catalog.objectives.has(id))
    .filter(isInSeason)
    .map(({ id }) => ({ id, seed: id }));
  const count = catalog.objectiveCounts[kind === "DAILY" ? "daily_count" : "weekly_count"];
  return [...(heldDeal(catalog, periods, kind)?.rounds ?? []), { pile, count }];
}

/**
 * Picks a player's objectives. A later round never removes one: it only adds more if the player has
 * fewer than its count.
 */
function deal(rounds: readonly DealRound[], player: string, { start }: Period): string[] {
  const hand = new Set<string>();
  for (const { pile, count } of rounds) {
    const left = pile.filter(({ id }) => !hand.has(id));
    const wanted = (count || pile.length) - (pile.length - left.length);
    if (wanted <= 0) continue;
    const drawn = inDealtOrder(left, player, start, ({ seed }) => seed);
    for (const { id } of drawn.slice(0, wanted)) hand.add(id);
  }
  return [...hand];
}

/**
 * The objectives dealt to a player. They depend only on the arguments, so every instance deals the
 * same ones. The list includes objectives deleted since they were dealt, which count only for a
 * player who had begun them.
 */
export function dealtObjectives(catalog: Catalog, player: string, periods: Periods): Objective[] {
  const inPlay = objectivesInPlay(catalog, periods);
  return PERIOD_KINDS.flatMap((kind) =>
    deal(roundsOf(catalog, periods, kind), player, periods[kind])
      .flatMap((id) => inPlay.get(id) ?? [])
      .filter(({ period }) => period === kind),
  );
}

/**
 * Whether the activity counts for the objective. A filter that does not apply to the objective's
 * type is ignored.
 */
export function advances(catalog: Catalog, objective: Objective, activity: Activity): boolean {
  const { type, collection, mobs, world } = objective;
  if (type !== activity.type) return false;
  if (type !== "KILL") return !collection || (activity.collections?.includes(collection) ?? true);
  const mob = activity.mob ?? "";
  return (
    (!collection || catalog.groups.get(collection)?.droppedBy.has(mob) === true) &&
    (mobs.length === 0 || mobs.includes(mob)) &&
    (!world || world === activity.world)
  );
}
