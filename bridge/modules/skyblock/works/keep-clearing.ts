import type { SkyIsland } from "@/lib/modules/skyblock/protocol";
import type { Realm } from "@/lib/modules/skyblock/world/realms";
import { readProperty } from "@/module-kit/bridge";
import { Obstacle, Obstacles } from "../ground/obstacles";
import { stepInto, written } from "../ground/plot";
import { report, requestSave } from "../session";
import { keepWorking, type Works, type Yard } from "../yard";
import { findRemains, sweepCell } from "./clear";

/** The first sweep misses what was not saved yet, and the next may miss water that was flowing. */
const USUAL_SWEEPS = 4;

/** From 1.21.2, a server can stop ticking when it is empty. It then loads no entity. */
async function mayBePaused({ sky, world }: Works): Promise<boolean> {
  if (sky.bridge.online.size > 0) return false;
  return Number(await readProperty(world.files, "pause-when-empty-seconds")) > 0;
}

/** Sweeps each deleted island's cell, until the files that the game has saved show it empty. */
export function keepClearing(yard: Yard): Promise<void> {
  const obstacles = new Obstacles(yard.sky.bridge, "cleared");
  const sweeps = new Map<number, number>();
  /** The state asks for these until the site's next answer. */
  const reported = new WeakSet<SkyIsland>();

  async function conclude(works: Works, island: SkyIsland, swept: Realm[]): Promise<void> {
    const remains = await findRemains(works, island, swept);
    if (!remains) {
      await report(yard.sky, { type: "cleared", island: island.id });
      reported.add(island);
      return void sweeps.delete(island.id);
    }
    const times = (sweeps.get(island.id) ?? 0) + 1;
    sweeps.set(island.id, times);
    if (times >= USUAL_SWEEPS)
      throw new Obstacle(
        `Blocks keep coming back near ${written(remains.near)} ${stepInto(remains.realm)}. ` +
          "Look for a liquid that flows in from outside its cell.",
      );
  }

  return keepWorking(yard, "clearing islands", async (works) => {
    const deleted = [...works.state.islands.values()].filter(
      (island) => island.status === "clearing" && !reported.has(island),
    );
    const due = obstacles.dueAmong(deleted);
    if (due.length === 0 || (await mayBePaused(works))) return;
    const done = new Map<SkyIsland, Realm[]>();
    for (const island of due) {
      const swept = await obstacles.attempt(island, () => sweepCell(works, island));
      if (swept) done.set(island, swept);
    }
    if (done.size > 0) await requestSave(works);
    for (const [island, swept] of done)
      await obstacles.attempt(island, () => conclude(works, island, swept));
  });
}
