// A hand is one player's quests for one day.
import { and, inArray } from "drizzle-orm";
import { addDays, distinct, groupBy } from "@/module-kit/shared";
import type { Catalog, Db } from "@/module-kit/site";
import { debtsOf } from "../tallies/debts";
import { drawQuests, type Rules } from "./draw";
import { inCatalog } from "./prizes";
import type { DrawnQuest, Task } from "./quest";
import { quests } from "./tables";

export interface HandId {
  player: string;
  day: string;
}

export const handKey = ({ player, day }: HandId): string => `${player} ${day}`;

/** It matches the hands asked for, and maybe others of the same players on the same days. */
export const isAmongHands = (hands: readonly HandId[]) =>
  and(
    inArray(quests.day, distinct(hands.map(({ day }) => day))),
    inArray(quests.player, distinct(hands.map(({ player }) => player))),
  );

/** A plugin knows which blocks were placed, so nobody has a debt while it reports the work. */
export async function loadDebts(db: Db, { capabilities }: Rules, players: readonly string[]) {
  const debts = capabilities.includes("quests") ? undefined : await debtsOf(db, players);
  return (player: string, { type, target }: Task) =>
    debts && target ? debts(player, type, target) : 0;
}

const daysAround = ({ player, day }: HandId): HandId[] =>
  [-1, 1].map((shift) => ({ player, day: addDays(day, shift) }));

/** Draws hands that are not stored yet, and writes nothing. */
export async function drawHands(db: Db, sky: Rules, catalog: Catalog, hands: readonly HandId[]) {
  if (hands.length === 0) return [];
  const around = await db
    .select({ player: quests.player, day: quests.day, type: quests.type, target: quests.target })
    .from(quests)
    .where(isAmongHands(hands.flatMap(daysAround)));
  const known = new Map<string, readonly Task[]>(groupBy(around, handKey));
  const debtOn = await loadDebts(db, sky, distinct(hands.map(({ player }) => player)));
  return hands.flatMap((hand): (DrawnQuest & HandId)[] => {
    const { player, day } = hand;
    const recent = daysAround(hand).flatMap((other) => known.get(handKey(other)) ?? []);
    const drawn = drawQuests(sky, { player, day, recent, debtOn: (task) => debtOn(player, task) });
    known.set(handKey(hand), drawn);
    return drawn.map((quest) => ({ ...quest, player, prizes: inCatalog(catalog, quest.prizes) }));
  });
}
