import type { SkyIsland } from "@/lib/modules/skyblock/protocol";
import { SIDES } from "@/lib/modules/skyblock/world/anchors";
import { anchorBlocks } from "@/lib/modules/skyblock/world/starter";
import { placeBlocks } from "../ground/blocks";
import { withChunks } from "../ground/forced-chunks";
import { requireLayout } from "../ground/marks";
import { Obstacles } from "../ground/obstacles";
import { plotOf } from "../ground/plot";
import { report, requestSave } from "../session";
import { isStill, keepWorking, type Works, type Yard } from "../yard";

/** Returns false if the island has been deleted meanwhile. */
async function placeAnchors(works: Works, island: SkyIsland): Promise<boolean> {
  if (!isStill(works, island)) return false;
  const plot = plotOf(works.world.game, works.state, island, "sky");
  await requireLayout(plot);
  for (const side of SIDES) {
    const blocks = anchorBlocks(plot.layout, plot.cell, side);
    const [xs, zs] = [blocks.map(({ x }) => x), blocks.map(({ z }) => z)];
    const area = {
      ...{ minX: Math.min(...xs), maxX: Math.max(...xs) },
      ...{ minZ: Math.min(...zs), maxZ: Math.max(...zs) },
    };
    await withChunks(works.sky.bridge, plot, { area, needs: "blocks" }, () =>
      placeBlocks(plot, blocks),
    );
  }
  return true;
}

/** Nobody stands waiting for an anchor, so it is reported only once the game has saved it. */
export function keepAnchoring(yard: Yard): Promise<void> {
  const obstacles = new Obstacles(yard.sky.bridge, "anchored");
  /** The state asks for these until the site's next answer. */
  const reported = new WeakSet<SkyIsland>();
  return keepWorking(yard, "placing anchors", async (works) => {
    const waiting = [...works.state.islands.values()].filter(
      (island) => island.status === "ready" && island.anchors === "wanted" && !reported.has(island),
    );
    const placed: SkyIsland[] = [];
    for (const island of obstacles.dueAmong(waiting))
      if (await obstacles.attempt(island, () => yard.inTurn(() => placeAnchors(works, island))))
        placed.push(island);
    if (placed.length > 0) await requestSave(works);
    for (const island of placed) {
      await report(yard.sky, { type: "anchored", island: island.id });
      reported.add(island);
    }
  });
}
