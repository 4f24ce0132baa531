import { eq } from "drizzle-orm";
import { z } from "zod";
import { tellMembers } from "../islands/notices";
import { forceScan } from "../levels/request-scan";
import { markChanged } from "../store/changes";
import { islands } from "../tables";
import { islandDecision, onIsland } from "./decision";

/** It neither waits for the members' turn, nor uses it up. */
export const rescanIsland = islandDecision("rescan", onIsland, async ({ tx }, island) => {
  await forceScan(tx, island);
  return {};
});

/**
 * For an island that a rollback of the world has lost. The server builds only in an empty cell, so
 * asking for one that still stands changes none of its blocks.
 */
export const rebuildStarter = islandDecision(
  "rebuild",
  onIsland.extend({ hasChest: z.boolean().default(false) }),
  async ({ tx }, island, { hasChest }) => {
    await forceScan(tx, island, {
      hasChest,
      realmsBuilt: [],
      anchors: island.anchors === "locked" ? "locked" : "wanted",
      buildTrouble: null,
      // The world is older than the last scan. Neither the site nor the bridge may hold on to that.
      savedAt: null,
    });
    return { detail: { chest: String(hasChest) } };
  },
);

/** Players write the name, and everyone sees it. The island then goes by its owner's name. */
export const unnameIsland = islandDecision("unname", onIsland, async (turn, { id, name }) => {
  await turn.tx.update(islands).set({ name: null }).where(eq(islands.id, id));
  await markChanged(turn.tx, { islands: [id] });
  await tellMembers(turn, { kind: "sky_unnamed", island: id });
  return { detail: { name: name ?? "" } };
});
