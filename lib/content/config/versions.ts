import { desc, eq, gt, sql } from "drizzle-orm";
import { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { datedEvents } from "@/lib/content/catalog/event-states";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Context } from "@/lib/platform/db/context";
import { databaseOf, type Db, type Tx } from "@/lib/platform/db/database";
import { onlyRow } from "@/lib/platform/db/raw";
import { isMirroring } from "@/lib/platform/db/site-mode";
import { param, statement } from "@/lib/platform/db/statement";
import type { ModuleFileName } from "./file-names";
import { loadPublishedConfig, type ConfigTexts } from "./load-config";
import { revealedEvents } from "./revealed-events";
import { seasonsOf, type Seasons } from "./seasons";
import { configVersions, hasRenames, movesMilestones } from "./tables";

export type Version = typeof configVersions.$inferSelect;

/** How long an instance may keep using an old version if it misses the signal of a newer one. */
const RECHECK_MS = 1000;

interface Live {
  version: number;
  files: ConfigTexts;
  hasEvents: boolean;
  revealed: ReadonlySet<string>;
  seasons: Seasons;
  checkedAtMs: number;
}

interface Cache {
  live: WeakMap<Db, Live>;
  expected: WeakMap<Db, number>;
  versions: WeakMap<Catalog, number>;
}

// The CLI and the Next.js site are separate bundles in one process. Keeping the cache on the global
// object lets the site see at once a version that the CLI's code publishes.
const cache = ((globalThis as { classeurCatalogs?: Cache }).classeurCatalogs ??= {
  live: new WeakMap(),
  expected: new WeakMap(),
  versions: new WeakMap(),
});

export async function latestVersion(db: Db, newerThan = 0): Promise<Version | undefined> {
  const [row] = await db
    .select()
    .from(configVersions)
    .where(gt(configVersions.id, newerThan))
    .orderBy(desc(configVersions.id))
    .limit(1);
  return row;
}

export async function findVersion(db: Db, id: number): Promise<Version | undefined> {
  const [row] = await db.select().from(configVersions).where(eq(configVersions.id, id));
  return row;
}

export const catalogOfVersion = ({ files, heldDeals }: Version): Catalog => ({
  ...loadPublishedConfig(files),
  heldDeals,
});

function toLive(version: Version, checkedAtMs: number): Live {
  const written = catalogOfVersion(version);
  return {
    version: version.id,
    files: version.files,
    hasEvents: datedEvents(written).length > 0,
    revealed: new Set(),
    seasons: seasonsOf(written, version.createdAt),
    checkedAtMs,
  };
}

async function recheck(db: Db, known: Live | undefined, checkedAtMs: number): Promise<Live> {
  const newer = await latestVersion(db, known?.version);
  // Another request may have cached the newer version while this one waited for the database.
  let live = cache.live.get(db);
  if (newer && newer.id > (live?.version ?? 0)) live = toLive(newer, checkedAtMs);
  if (!live) throw new Error("No config has been published.");
  const revealed = live.hasEvents ? await revealedEvents(db) : live.revealed;
  const meanwhile = cache.live.get(db);
  const latest = meanwhile && meanwhile.version >= live.version ? meanwhile : live;
  const checked = latest.version === live.version ? { ...latest, revealed, checkedAtMs } : latest;
  cache.live.set(db, checked);
  return checked;
}

function catalogAt({ version, seasons, revealed }: Live, now: Date): Catalog {
  const catalog = seasons(now, revealed);
  cache.versions.set(catalog.whole ?? catalog, version);
  return catalog;
}

/**
 * The live config as players have it at `now`, which leaves out the events that are yet to come.
 * Pass the context's time, unless only the settings are read.
 */
export async function liveCatalog(db: Db, now = new Date()): Promise<Catalog> {
  const known = cache.live.get(db);
  const checkedAtMs = performance.now();
  const isExpected = known && known.version >= (cache.expected.get(db) ?? 0);
  const isFresh = isExpected && checkedAtMs - known.checkedAtMs < RECHECK_MS;
  return catalogAt(isFresh ? known : await recheck(db, known, checkedAtMs), now);
}

/** The live config with its upcoming events. It is for admins' tools, and never for a player. */
export async function wholeCatalog({ db, now }: Pick<Context, "db" | "now">): Promise<Catalog> {
  const catalog = await liveCatalog(db, now());
  return catalog.whole ?? catalog;
}

/** The text of a module's file in the live version. Undefined until the file is first published. */
export async function liveModuleFile(db: Db, name: ModuleFileName): Promise<string | undefined> {
  const owner = databaseOf(db);
  // Inside a command, the cache has just been checked. Checking it again there could fill it with a
  // version that the transaction has written and may yet roll back.
  if (owner === db || !cache.live.has(owner)) await liveCatalog(owner);
  return cache.live.get(owner)?.files[name];
}

/** The cached catalog, for a caller that cannot await. Background jobs keep the cache fresh. */
export function lastKnownCatalog(db: Db): Catalog | undefined {
  const live = cache.live.get(db);
  return live && catalogAt(live, new Date());
}

/** Tells the cache that `version` exists, so that `liveCatalog` stops serving an older one. */
export function expectVersion(db: Db, version: number): void {
  cache.expected.set(db, Math.max(version, cache.expected.get(db) ?? 0));
}

const readConditions = statement({
  takes: { version: param.integer },
  gives: z.object({ renamed: z.boolean(), mirroring: z.boolean() }),
  sql: ({ version }) => sql`
    select ${isMirroring} as mirroring,
      exists (select from config_versions where id > (select ${version})
        and (${hasRenames} or ${movesMilestones})) as renamed`,
});

/**
 * Refuses a command if a version newer than its `catalog` renamed an id or moved a milestone. The
 * command's ids and percentages could mean something else in that version. Also returns whether the
 * site mirrors a plugin.
 */
export async function requireCurrentIds(tx: Db | Tx, catalog: Catalog) {
  const version = cache.versions.get(catalog.whole ?? catalog.untranslated ?? catalog);
  const { renamed, mirroring } = onlyRow(await readConditions(tx, { version: version ?? 0 }));
  if (renamed && version !== undefined)
    throw new Refusal("config_changed", "Ids were renamed while this ran. Send it again.");
  return { mirroring };
}

export async function insertVersion(
  tx: Tx,
  version: typeof configVersions.$inferInsert,
): Promise<void> {
  await tx.insert(configVersions).values(version);
}
