import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { stepsSince } from "@/lib/content/config/history";
import type { MilestoneMove, Rename } from "@/lib/content/config/renames";
import { catalogOfVersion, type Version } from "@/lib/content/config/versions";
import { lockEveryPlayer } from "@/lib/core/players/lock-players";
import { holdDeals } from "@/lib/core/progression/hold-deals";
import { milestoneMoves, moveMilestones } from "@/lib/core/progression/move-milestones";
import type { Db, Tx } from "@/lib/platform/db/database";
import { onlyRow, queryRows } from "@/lib/platform/db/raw";
import { isMirroring } from "@/lib/platform/db/site-mode";
import { carryRenames, retirements } from "./carry-renames";

/**
 * What one publication does to players. The review and the publication both work from a plan, so
 * the review describes what publishing will do.
 */
export interface Plan {
  version: number;
  now: Date;
  isMirror: boolean;
  live: Catalog;
  /**
   * The new catalog. Its `heldDeals` let players keep the objectives that they were already dealt,
   * until the day or the week ends.
   */
  next: Catalog;
  renames: Rename[];
  /** `renames`, plus those that set aside a deleted entry whose id is reused (`retirements`). */
  allRenames: Rename[];
  milestoneMoves: MilestoneMove[];
}

export async function planChange(
  db: Db,
  from: Version,
  catalog: Catalog,
  renamesFrom: (live: Catalog) => Promise<Rename[]> | Rename[],
  now: Date,
  restoring?: number,
): Promise<Plan> {
  const { isMirror, hasPlayers } = onlyRow(
    await queryRows(
      db,
      z.object({ isMirror: z.boolean(), hasPlayers: z.boolean() }),
      sql`select ${isMirroring} as "isMirror", exists (select from players) as "hasPlayers"`,
    ),
  );
  const [version, live] = [from.id + 1, catalogOfVersion(from)];
  const renames = await renamesFrom(live);
  const allRenames = [...renames, ...retirements(renames, version)];
  const heldDeals = hasPlayers && !isMirror ? holdDeals(live, catalog, allRenames, now) : {};
  const undone = restoring === undefined ? [] : await stepsSince(db, restoring, from.id);
  return {
    ...{ version, now, isMirror, live, renames, allRenames },
    next: { ...catalog, heldDeals },
    milestoneMoves: milestoneMoves(live, catalog, allRenames, undone),
  };
}

/**
 * Applies the plan's renames and milestone moves to the players' data. Returns what the new version
 * must record.
 */
export async function carryOut(tx: Tx, plan: Plan) {
  const { milestoneMoves, next } = plan;
  if (milestoneMoves.length > 0) await lockEveryPlayer(tx);
  const renames = await carryRenames(tx, plan.renames, plan.version);
  await moveMilestones(tx, milestoneMoves);
  return { renames, milestoneMoves, heldDeals: next.heldDeals };
}
