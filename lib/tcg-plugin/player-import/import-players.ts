import { setImmediate as breathe } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { Catalog } from "@/lib/content/catalog/catalog";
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

/** Players and cards in one transaction: few enough that nobody waits long for their lock. */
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
  work: (batch: PluginPlayer[]) => Promise<Plan[]>,
): Promise<Totals> {
  const totals = { ...NO_TOTALS };
  for (const batch of batchesOf(players)) {
    for (const plan of await work(batch)) addTotals(totals, plan.totals);
    // The embedded database never waits, so the site would answer nobody until the end.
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

export const previewImport = ({ db }: Context, terms: Terms, players: readonly PluginPlayer[]) =>
  totalOver(players, (batch) => planBatch(db, terms, batch));

/** Each batch is a transaction, unless the caller has opened one. A repeat resumes an interruption. */
export async function importPlayers(
  context: Context,
  terms: Terms,
  players: readonly PluginPlayer[],
) {
  const { db, random } = context;
  const now = context.now();
  let [done, nextAnalysis] = [0, 4];
  const totals = await totalOver(players, async (batch) => {
    // Plans that were made for small tables read them whole, for each row added.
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
