import { setImmediate as breathe } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { Catalog } from "@/lib/content/catalog/catalog";
import type { OnProgress } from "@/lib/platform/base/progress";
import type { Context } from "@/lib/platform/db/context";
import { signal } from "@/lib/platform/db/live";
import { gatherPlayers } from "./gather-players";
import { importBatch, planBatch } from "./import-batch";
import { unknownMilestones } from "./milestones";
import type { Plan, Terms } from "./plan-player";
import { addTotals, listProblems, NO_TOTALS, type ImportReport, type Totals } from "./report";
import {
  isSkippedName,
  isUnknownId,
  type PluginPlayer,
  type RepeatRule,
  type SourceRow,
} from "./rows";

/**
 * The size of one transaction, where a card weighs 1 and a player `PLAYER_WEIGHT`. It is small
 * enough that no player stays locked for long.
 */
const BATCH_WEIGHT = 2000;
const PLAYER_WEIGHT = 4;

function* batchesOf(players: readonly PluginPlayer[]) {
  let [batch, weight] = [[] as PluginPlayer[], 0];
  for (const player of players) {
    batch.push(player);
    weight += PLAYER_WEIGHT + player.cards.size;
    if (weight < BATCH_WEIGHT) continue;
    yield batch;
    [batch, weight] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

async function totalOver(
  players: readonly PluginPlayer[],
  onProgress: OnProgress | undefined,
  work: (batch: PluginPlayer[]) => Promise<Plan[]>,
): Promise<Totals> {
  const totals = { ...NO_TOTALS };
  let done = 0;
  for (const batch of batchesOf(players)) {
    for (const plan of await work(batch)) addTotals(totals, plan.totals);
    onProgress?.((done += batch.length), players.length);
    // The embedded database never yields to the event loop. Without this pause, the site would
    // answer no request until the import ended.
    await breathe();
  }
  return totals;
}

/** Checks every row before anything is written. */
export function checkRows(
  catalog: Catalog,
  rows: Iterable<SourceRow>,
  repeats?: RepeatRule,
  round?: boolean,
) {
  const { players, problems, rounded } = gatherPlayers(catalog, rows, { repeats, round });
  const lists: Omit<ImportReport, "totals"> = {
    errors: listProblems(
      problems.filter((problem) => !isUnknownId(problem) && !isSkippedName(problem)),
    ),
    unknown: listProblems(problems.filter(isUnknownId)),
    skippedNames: listProblems(problems.filter(isSkippedName)),
    fractions: problems.filter(({ isFraction }) => isFraction).length,
    rounded,
    unknownMilestones: unknownMilestones(catalog, players),
  };
  return {
    players,
    ...lists,
    needsRepeatRule: problems.some(({ code }) => code === "repeated_card"),
  };
}

export const previewImport = (
  { db }: Context,
  terms: Terms,
  players: readonly PluginPlayer[],
  onProgress?: OnProgress,
) => totalOver(players, onProgress, (batch) => planBatch(db, terms, batch));

/**
 * Imports the players in batches. Each batch is its own transaction, unless the caller has opened
 * one. If the import is interrupted, running it again adds only what is missing.
 */
export async function importPlayers(
  context: Context,
  terms: Terms,
  players: readonly PluginPlayer[],
  onProgress?: OnProgress,
) {
  const { db, random } = context;
  const now = context.now();
  let [done, nextAnalysis] = [0, 4];
  const totals = await totalOver(players, onProgress, async (batch) => {
    // Update the statistics as the tables grow. A query plan made while a table was small would
    // scan the whole table for each row added.
    if (++done === nextAnalysis) {
      await db.execute(sql`analyze (skip_locked)
        players, ledger_operations, balances, discoveries, rewards, counters, imported_players`);
      nextAnalysis *= 8;
    }
    return db.transaction((tx) => importBatch({ ...terms, tx, now, random }, terms.copies, batch));
  });
  await db.transaction((tx) => signal(tx, { everything: true }));
  return totals;
}
