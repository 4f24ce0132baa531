import { z } from "zod";
import { wholeCatalog } from "@/lib/content/config/versions";
import { requireAdmin, type Actor } from "@/lib/platform/base/actor";
import type { OnProgress } from "@/lib/platform/base/progress";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Context } from "@/lib/platform/db/context";
import { siteMode } from "@/lib/platform/db/site-mode";
import { readExport } from "./files/read-export";
import { HOLO_MEANINGS } from "./holo-column";
import { checkRows, importPlayers, previewImport } from "./import-players";
import { loadItemMark, saveItemMark } from "./imported-items";
import { DESTINATIONS, NO_TOTALS, type ImportReport } from "./report";
import { REPEAT_RULES } from "./rows";

export const fileImport = z.object({
  text: z.string(),
  dryRun: z.boolean().optional(),
  copies: z.enum(DESTINATIONS).optional(),
  skipUnknown: z.boolean().optional(),
  repeats: z.enum(REPEAT_RULES).optional(),
  round: z.boolean().optional(),
  holo: z.enum(HOLO_MEANINGS).optional(),
  cardKey: z.string().optional(),
  holoKey: z.string().optional(),
});

export type FileImport = z.output<typeof fileImport>;
export type FileReport = ImportReport & { notes: string[]; isRefused: boolean };

/** Imports a CSV or JSON export, unless one of its rows has a problem. */
export async function importFile(
  context: Context,
  actor: Actor,
  request: FileImport,
  onProgress?: OnProgress,
): Promise<FileReport> {
  requireAdmin(actor);
  const { db } = context;
  const { dryRun, copies = "vault", cardKey, holoKey } = request;
  if (!dryRun && (await siteMode(db)) === "mirror")
    throw new Refusal(
      "mirror_mode",
      "The site mirrors the plugin, which still owns the cards. In Admin > Plugin, migrate or stop mirroring first.",
    );
  const terms = { catalog: await wholeCatalog(context), actor, copies };
  const { rows, notes } = readExport(request.text, request);
  const { players, ...checked } = checkRows(terms.catalog, rows, request.repeats, request.round);
  const { errors, unknown } = checked;
  const isRefused = errors.rows > 0 || (unknown.rows > 0 && !request.skipUnknown);
  const report = { ...checked, notes, isRefused };
  if (isRefused) return { ...report, totals: NO_TOTALS };
  if (dryRun)
    return { ...report, totals: await previewImport(context, terms, players, onProgress) };
  if (cardKey !== undefined || holoKey !== undefined) {
    const saved = await loadItemMark(db);
    await saveItemMark(db, actor, {
      cardKey: cardKey ?? saved.cardKey,
      holoKey: holoKey ?? saved.holoKey,
    });
  }
  return { ...report, totals: await importPlayers(context, terms, players, onProgress) };
}
