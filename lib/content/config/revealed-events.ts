import { inArray, like } from "drizzle-orm";
import { findCard, type Catalog } from "@/lib/content/catalog/catalog";
import type { Asset } from "@/lib/platform/base/asset";
import type { Db, Tx } from "@/lib/platform/db/database";
import { siteValues } from "@/lib/platform/db/tables";

// An event is revealed if players know it although its dates say that it is yet to come: it ran
// under an earlier version of the config, or someone owns a part of it.

const PREFIX = "revealed_event:";

export async function revealedEvents(db: Db | Tx): Promise<Set<string>> {
  const rows = await db
    .select()
    .from(siteValues)
    .where(like(siteValues.name, `${PREFIX}%`));
  return new Set(rows.map(({ name }) => name.slice(PREFIX.length)));
}

export async function revealEvents(tx: Tx, ids: readonly string[]): Promise<void> {
  const rows = ids.map((id) => ({ name: PREFIX + id, value: "" }));
  if (rows.length > 0) await tx.insert(siteValues).values(rows).onConflictDoNothing();
}

export async function forgetRevealed(tx: Tx, ids: readonly string[]): Promise<void> {
  const names = ids.map((id) => PREFIX + id);
  if (names.length > 0) await tx.delete(siteValues).where(inArray(siteValues.name, names));
}

/** Reveals the upcoming events of cards that come from a plugin, so that their owners see them. */
export async function revealEventsOf(tx: Tx, whole: Catalog, owned: Iterable<Asset>) {
  const groups = new Set<string | undefined>();
  for (const asset of owned) groups.add(findCard(whole, asset)?.group);
  const upcoming = [...(whole.events ?? [])].filter(([, state]) => state === "upcoming");
  await revealEvents(
    tx,
    upcoming.map(([id]) => id).filter((id) => groups.has(id)),
  );
}
