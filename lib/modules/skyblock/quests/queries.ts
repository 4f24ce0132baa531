import { and, desc, eq, getTableColumns, gte, inArray, isNotNull, ne, sql } from "drizzle-orm";
import type { SQL } from "drizzle-orm";
import { addDays, groupBy, localDay } from "@/module-kit/shared";
import { objectiveProgress, serverDayAt, type Catalog, type Db } from "@/module-kit/site";
import { skyPlayers } from "../tables";
import type { Rules } from "./draw";
import { drawHands, isAmongHands, loadDebts, type HandId } from "./hands";
import { prizeReader } from "./prizes";
import { LATE_DAYS, PROGRESS_PREFIX, type Quest } from "./quest";
import { IS_WAITING, questCounts, quests, questTargets } from "./tables";

/** Stored quests, the latest day first. Their debts are left at 0. */
async function readQuests(db: Db, where: SQL | undefined, limit?: number) {
  const query = db
    .select({ ...getTableColumns(quests), progress: objectiveProgress.progress })
    .from(quests)
    .leftJoin(
      objectiveProgress,
      and(
        eq(objectiveProgress.player, quests.player),
        eq(objectiveProgress.period, quests.day),
        eq(objectiveProgress.objective, sql`${PROGRESS_PREFIX}::text || ${quests.slot}`),
      ),
    )
    .where(where)
    .orderBy(desc(quests.day), quests.slot);
  const rows = await (limit ? query.limit(limit) : query);
  const read = await prizeReader(db, rows);
  return rows.map((row): Quest & HandId => {
    const { player, day, slot, type, target, amount, credits, finishedAt, claimedAt } = row;
    return {
      ...{ player, day, slot, type, target, amount, credits, debt: 0 },
      prizes: read(row.prizes, claimedAt !== null),
      progress: finishedAt ? amount : (row.progress ?? 0),
      state: claimedAt ? "claimed" : finishedAt ? "done" : "open",
    };
  });
}

export interface DailyQuests {
  today: Quest[];
  /** When today's are replaced. */
  endsAt: Date;
  /** How many quests wait to be claimed, those of earlier days included. */
  waiting: number;
}

/**
 * The quests of those players who have a faction. It writes nothing: a hand that the job has yet to
 * store is drawn here, as the job will draw it.
 */
export async function questsOf(
  db: Db,
  sky: Rules,
  catalog: Catalog,
  now: Date,
  players: readonly string[],
): Promise<Map<string, DailyQuests>> {
  const { start: day, endsAt } = serverDayAt(catalog, now);
  const enlisted = await db
    .select({ player: skyPlayers.player, waiting: sql`count(${quests.id})`.mapWith(Number) })
    .from(skyPlayers)
    .leftJoin(quests, and(eq(quests.player, skyPlayers.player), IS_WAITING))
    .where(and(inArray(skyPlayers.player, [...players]), isNotNull(skyPlayers.faction)))
    .groupBy(skyPlayers.player);
  if (enlisted.length === 0) return new Map();

  const hands = enlisted.map(({ player }) => ({ player, day }));
  const stored = await readQuests(db, isAmongHands(hands));
  const holders = new Set(stored.map(({ player }) => player));
  const undealt = hands.filter(({ player }) => !holders.has(player));
  const drawn = (await drawHands(db, sky, catalog, undealt)).map((quest) => ({
    ...quest,
    ...({ progress: 0, state: "open" } as const),
  }));
  const debtOn = await loadDebts(db, sky, players);
  const byPlayer = groupBy([...stored, ...drawn], ({ player }) => player);
  return new Map(
    enlisted.map(({ player, waiting }) => {
      const today = (byPlayer.get(player) ?? []).map((quest) => ({
        ...quest,
        debt: quest.state === "open" ? debtOn(player, quest) : 0,
      }));
      return [player, { today, endsAt, waiting }];
    }),
  );
}

/** The latest quests that a player finished on another day than `day`, and has not claimed. */
export const leftoversOf = (db: Db, { player, day }: HandId, limit: number) =>
  readQuests(db, and(eq(quests.player, player), ne(quests.day, day), IS_WAITING), limit);

export async function findQuest(db: Db, player: string, id: number) {
  const [quest] = await readQuests(db, and(eq(quests.player, player), eq(quests.id, id)));
  return quest;
}

/** The targets of the quests that can still advance, whatever the settings now say. */
export const dealtTargets = (db: Db, now: Date) =>
  db
    .selectDistinct({ type: questTargets.type, target: questTargets.target })
    .from(questTargets)
    .where(gte(questTargets.day, addDays(localDay(now, "UTC"), -LATE_DAYS - 1)));

/** How many quests each player has ever finished. One who has finished none has no row. */
export const questsDone = (db: Db) =>
  db.select({ player: questCounts.player, done: questCounts.done }).from(questCounts);
