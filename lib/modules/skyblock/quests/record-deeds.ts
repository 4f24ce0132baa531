import { and, inArray, isNotNull, sql } from "drizzle-orm";
import { addDays, distinct, groupBy, sum } from "@/module-kit/shared";
import { addProgress, notify, refreshPlayerPages, serverDayAt, type Turn } from "@/module-kit/site";
import { skyPlayers } from "../tables";
import type { Deed } from "../world/work";
import { dealHands } from "./deal";
import type { Rules } from "./draw";
import { handKey } from "./hands";
import { LATE_DAYS, PROGRESS_PREFIX, type Task } from "./quest";
import { questCounts, quests, type StoredQuest } from "./tables";

/** Gives each deed its day, and leaves out those that are too old or have no faction behind them. */
async function datedDeeds({ tx, catalog, now }: Turn, deeds: readonly Deed[]) {
  const doers = distinct(deeds.map(({ player }) => player));
  const rows = await tx
    .select({ player: skyPlayers.player })
    .from(skyPlayers)
    .where(and(inArray(skyPlayers.player, doers), isNotNull(skyPlayers.faction)));
  const enlisted = new Set(rows.map(({ player }) => player));
  const oldest = addDays(serverDayAt(catalog, now).start, -LATE_DAYS);
  const byInstant = groupBy(deeds, ({ at }) => Math.min(at.getTime(), now.getTime()));
  return [...byInstant]
    .flatMap(([atMs, same]) => {
      const day = serverDayAt(catalog, new Date(atMs)).start;
      return day < oldest ? [] : same.map((deed) => ({ ...deed, day }));
    })
    .filter(({ player }) => enlisted.has(player));
}

const advances = ({ type, target }: Task, deed: Deed) =>
  deed.type === type && (target === null || deed.target === target);

async function finish(turn: Turn, finished: readonly StoredQuest[]): Promise<void> {
  const { tx, now } = turn;
  const ids = finished.map(({ id }) => id);
  await tx.update(quests).set({ finishedAt: now }).where(inArray(quests.id, ids));
  const byPlayer = groupBy(finished, ({ player }) => player);
  await tx
    .insert(questCounts)
    .values(Array.from(byPlayer, ([player, own]) => ({ player, done: own.length })))
    .onConflictDoUpdate({
      target: questCounts.player,
      set: { done: sql`${questCounts.done} + excluded.done` },
    });
  await notify(
    turn,
    finished.map(({ player, id }) => ({ player, kind: "sky_quest_done", amount: id })),
  );
}

/** Adds deeds to the quests of the day on which each was done. The players must be locked. */
export async function recordDeeds(turn: Turn, sky: Rules, deeds: readonly Deed[]): Promise<void> {
  if (deeds.length === 0) return;
  const byHand = groupBy(await datedDeeds(turn, deeds), handKey);
  if (byHand.size === 0) return;
  const hands = [...byHand.values()].flatMap((own) => own.slice(0, 1));
  const steps = (await dealHands(turn, sky, hands)).flatMap((quest) => {
    const { player, day: period, slot, amount: goal, finishedAt } = quest;
    const own = (byHand.get(handKey(quest)) ?? []).filter((deed) => advances(quest, deed));
    // Work beyond the goal is of no use, and an absurd count would overflow the column.
    const added = Math.min(sum(own.map(({ count }) => count)), goal);
    const step = { player, period, objective: PROGRESS_PREFIX + slot, added, goal, deleted: false };
    return added > 0 && !finishedAt ? [{ quest, step }] : [];
  });
  if (steps.length === 0) return;

  const keyOf = (row: Record<"player" | "period" | "objective", string>) =>
    `${row.player} ${row.period} ${row.objective}`;
  const reached = new Set(
    (
      await addProgress(
        turn.tx,
        steps.map(({ step }) => step),
      )
    ).map(keyOf),
  );
  const finished = steps.flatMap(({ quest, step }) => (reached.has(keyOf(step)) ? [quest] : []));
  if (finished.length > 0) await finish(turn, finished);
  await refreshPlayerPages(turn.tx, distinct(steps.map(({ quest }) => quest.player)));
}
