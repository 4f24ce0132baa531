import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { clearMirror } from "@/lib/core/plugin-views/store";
import { expireLeaderboards } from "@/lib/features/leaderboards/refresh";
import { requireAdmin, type Actor } from "@/lib/platform/base/actor";
import { parseInput } from "@/lib/platform/base/parse-input";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Context } from "@/lib/platform/db/context";
import type { Tx } from "@/lib/platform/db/database";
import { signal } from "@/lib/platform/db/live";
import { onlyRow } from "@/lib/platform/db/raw";
import { siteValues } from "@/lib/platform/db/tables";
import { pluginCopies, pluginLink } from "./tables";

/**
 * Locks the site's mode and returns it. Call this before changing the mode or writing to the
 * mirror.
 */
export async function lockMode(tx: Tx): Promise<string> {
  const locked = await tx
    .insert(siteValues)
    .values({ name: "mode", value: "own" })
    .onConflictDoUpdate({ target: siteValues.name, set: { value: sql`${siteValues.value}` } })
    .returning();
  return onlyRow(locked).value;
}

export async function lockMirror(tx: Tx): Promise<void> {
  if ((await lockMode(tx)) !== "mirror")
    throw new Refusal("not_mirroring", "The site is not mirroring a plugin.");
}

/**
 * Sets the mode, and deletes the mirrored rows and the link to the plugin's database. Neither the
 * plugin's data nor its password may outlive the mirror.
 */
export async function writeMode(tx: Tx, mode: "own" | "mirror" | "migrated"): Promise<void> {
  await tx.update(siteValues).set({ value: mode }).where(eq(siteValues.name, "mode"));
  await clearMirror(tx);
  await tx.delete(pluginLink);
  await tx.delete(pluginCopies);
  await expireLeaderboards(tx);
  await signal(tx, { everything: true });
}

/** Records an admin's choice of who runs the game: the site ("own") or the plugin ("mirror"). */
export async function chooseMode({ db }: Context, actor: Actor, input: unknown): Promise<void> {
  requireAdmin(actor);
  const wanted = parseInput(z.enum(["own", "mirror"]), input);
  await db.transaction(async (tx) => {
    const mode = await lockMode(tx);
    if (mode === "migrated") throw new Refusal("already_migrated", "The migration is done.");
    if (mode !== wanted) await writeMode(tx, wanted);
  });
}

/** The first step of the cut-over's transaction. A second cut-over is refused here. */
export async function endMirror(tx: Tx): Promise<void> {
  await lockMirror(tx);
  await writeMode(tx, "migrated");
}
