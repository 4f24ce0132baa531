import { createHash } from "node:crypto";
import { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { wholeCatalog } from "@/lib/content/config/versions";
import { actorName } from "@/lib/core/auth/actor-names";
import { actorRef, requireAdmin, type Actor } from "@/lib/platform/base/actor";
import { parseInput } from "@/lib/platform/base/parse-input";
import type { OnProgress } from "@/lib/platform/base/progress";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import {
  checkRows,
  importPlayers,
  previewImport,
} from "@/lib/tcg-plugin/player-import/import-players";
import { itemMark, saveItemMark } from "@/lib/tcg-plugin/player-import/imported-items";
import { DESTINATIONS, type ImportReport } from "@/lib/tcg-plugin/player-import/report";
import {
  REPEAT_RULES,
  type PluginPlayer,
  type SourceRow,
} from "@/lib/tcg-plugin/player-import/rows";
import { cutOvers } from "@/lib/tcg-plugin/player-import/tables";
import { findLeftOut, type LeftOut } from "./left-out";
import { endMirror } from "./mode";
import { readPluginRows, rowsOf, withSavedMapping } from "./read-rows";

const dryRunRequest = z.object({
  repeats: z.enum(REPEAT_RULES).optional(),
  round: z.boolean().optional(),
});

const cutOverRequest = dryRunRequest.extend({
  copies: z.enum(DESTINATIONS),
  mark: itemMark.optional(),
  /** The fingerprint of the dry run that the admin has read. */
  fingerprint: z.string(),
  leaveOut: z.boolean(),
});

export type DryRun = ImportReport & {
  fingerprint: string;
  needsRepeatRule: boolean;
  /**
   * Whether any completion was read. Without them, a player who completed a collection before it
   * gained new cards would be paid for it again.
   */
  hasCompletions: boolean;
  leftOut: LeftOut[];
};

function fingerprintOf(players: readonly PluginPlayer[], problems: number): string {
  const hash = createHash("sha256").update(String(problems));
  for (const { uuid, cards, dust, completions } of players) {
    const paid = completions.map(({ kind, subject, level }) => [kind, subject, level]);
    hash.update(
      JSON.stringify([uuid, dust, [...cards].map(String).sort(), paid.map(String).sort()]),
    );
  }
  return hash.digest("hex");
}

function check(
  catalog: Catalog,
  rows: SourceRow[],
  { repeats, round }: z.output<typeof dryRunRequest>,
) {
  const checked = checkRows(catalog, rows, repeats, round);
  const problems = checked.errors.rows + checked.unknown.rows;
  return { ...checked, fingerprint: fingerprintOf(checked.players, problems) };
}

/**
 * Reports what a cut-over would import, and writes nothing. The totals are the same whether the
 * copies go to the vault or stay in the game.
 */
export async function dryRunCutOver(
  context: Context,
  actor: Actor,
  given: unknown,
  onProgress?: OnProgress,
): Promise<DryRun> {
  requireAdmin(actor);
  const request = parseInput(dryRunRequest, given);
  const catalog = await wholeCatalog(context);
  const { rows, leftOut } = await withSavedMapping(context, async (reader, mapping) => ({
    rows: await rowsOf(reader, mapping),
    leftOut: await findLeftOut(reader, catalog, mapping),
  }));
  const { players, ...report } = check(catalog, rows, request);
  const totals = await previewImport(
    context,
    { catalog, actor, copies: "vault" },
    players,
    onProgress,
  );
  const hasCompletions = players.some(({ completions }) => completions.length > 0);
  return { ...report, totals, hasCompletions, leftOut };
}

/**
 * Ends the mirror and imports the plugin's players. Both happen in one transaction, so that the
 * plugin and the site never own the same card at once.
 */
export async function cutOver(
  context: Context,
  actor: Actor,
  given: unknown,
  onProgress?: OnProgress,
) {
  requireAdmin(actor);
  const request = parseInput(cutOverRequest, given);
  const rows = await readPluginRows(context);
  const catalog = await wholeCatalog(context);
  const { players, ...read } = check(catalog, rows, request);
  if (read.fingerprint !== request.fingerprint)
    throw new Refusal("plugin_data_changed", "The plugin's data has changed since the dry run.");
  if (players.length === 0) throw new Refusal("invalid_import", "The plugin has no player.");
  if (read.needsRepeatRule || (read.errors.rows + read.unknown.rows > 0 && !request.leaveOut))
    throw new Refusal("invalid_import", "Some values cannot come across: see the dry run.");
  const { copies, mark } = request;
  return context.db.transaction(async (tx) => {
    await endMirror(tx);
    const totals = await importPlayers(context, { catalog, actor, copies }, players, onProgress);
    if (mark) await saveItemMark(tx, actor, mark);
    const done = { actor: actorRef(actor), copies, totals, createdAt: context.now() };
    await tx.insert(cutOvers).values(done);
    return totals;
  });
}

export async function readCutOver(db: Db) {
  const { actor, copies, totals, createdAt } = cutOvers;
  const [row] = await db
    .select({ by: actorName(actor), copies, totals, at: createdAt })
    .from(cutOvers);
  return row;
}
