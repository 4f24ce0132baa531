import type { Db, Tx } from "@/module-kit/site";
import type { SkyblockSettings } from "../file";
import type { Capability } from "../protocol";
import { skyblockSettings, wantedLayout } from "../settings";
import { skyWorld, type News, type StoredSeason, type StoredWar } from "../tables";
import type { Layout } from "../world/grid";

/** What nearly every rule needs to know. */
export interface Sky {
  settings: SkyblockSettings;
  layout: Layout;
  /** True once an island has been made. The layout in the settings no longer counts. */
  isLayoutFrozen: boolean;
  hostId: number | null;
  /** What a plugin has taken over, and still answers for. */
  capabilities: Capability[];
  scoringHash: string | null;
  season: StoredSeason | null;
  war: StoredWar | null;
  owedNews: News[];
}

function skyOf(
  row: typeof skyWorld.$inferSelect | undefined,
  settings: SkyblockSettings,
  now: Date,
) {
  const isDeclared = row?.capabilitiesUntil && row.capabilitiesUntil > now;
  return {
    settings,
    layout: row?.layout ?? wantedLayout(settings),
    isLayoutFrozen: Boolean(row?.layout),
    hostId: row?.hostId ?? null,
    capabilities: isDeclared ? row.capabilities : [],
    scoringHash: row?.scoringHash ?? null,
    season: row?.season ?? null,
    war: row?.war ?? null,
    owedNews: row?.owedNews ?? [],
  } satisfies Sky;
}

export async function loadSky(db: Db, now: Date): Promise<Sky> {
  const [row] = await db.select().from(skyWorld);
  return skyOf(row, await skyblockSettings(db), now);
}

/**
 * Every transaction that changes SkyBlock calls this before it reads what it will change, and after
 * it has locked any players. Such transactions are short and come at a human pace, so they simply
 * run one at a time.
 */
export async function lockSky({ tx, now }: { tx: Tx; now: Date }): Promise<Sky> {
  const settings = await skyblockSettings(tx);
  const [row] = await tx
    .insert(skyWorld)
    .values({})
    .onConflictDoUpdate({ target: skyWorld.id, set: { revision: skyWorld.revision } })
    .returning();
  return skyOf(row, settings, now);
}
