import { inArray, sql } from "drizzle-orm";
import { distinct } from "@/module-kit/shared";
import type { Tx } from "@/module-kit/site";
import { islands } from "../tables";
import { islandTallies, playerTallies } from "./tables";
import { emptyTally } from "./tally";

/** Locks the islands' tallies, since two batches at once may hold different members of one island. */
const lockIslandTallies = (tx: Tx, ids: number[]) =>
  tx
    .insert(islandTallies)
    .select(
      // The lock on each island makes one that is being deleted drop out, where it would else fail.
      sql`select id, ${JSON.stringify(emptyTally())}::text::json from ${islands}
        where ${inArray(islands.id, ids)} order by id for key share`,
    )
    .onConflictDoUpdate({ target: islandTallies.islandId, set: { tally: islandTallies.tally } })
    .returning();

/** The tallies of a batch's players, who must be locked. Change them in place, then call `save`. */
export async function openTallies(tx: Tx, workers: { player: string; island: number | null }[]) {
  const shared = await lockIslandTallies(
    tx,
    distinct(workers.flatMap(({ island }) => island ?? [])),
  );
  const stored = await tx
    .select()
    .from(playerTallies)
    .where(
      inArray(
        playerTallies.player,
        workers.map(({ player }) => player),
      ),
    );
  const ofIsland = new Map(shared.map(({ islandId, tally }) => [islandId, tally]));
  const ofPlayer = new Map(stored.map((row) => [row.player, row]));

  const byPlayer = new Map(
    workers.map(({ player, island }) => {
      const own = ofPlayer.get(player) ?? { player, readAt: new Date(0), tally: emptyTally() };
      return [player, { own, tally: (island !== null && ofIsland.get(island)) || own.tally }];
    }),
  );

  async function save() {
    const tally = sql`excluded.tally`;
    if (shared.length > 0)
      await tx
        .insert(islandTallies)
        .values(shared)
        .onConflictDoUpdate({ target: islandTallies.islandId, set: { tally } });
    await tx
      .insert(playerTallies)
      .values(Array.from(byPlayer.values(), ({ own }) => own))
      .onConflictDoUpdate({
        target: playerTallies.player,
        set: { tally, readAt: sql`excluded.read_at` },
      });
  }
  return { byPlayer, save };
}
