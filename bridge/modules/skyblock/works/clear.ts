import type { SkyIsland } from "@/lib/modules/skyblock/protocol";
import { loadArea } from "@/lib/modules/skyblock/region/area";
import type { Area } from "@/lib/modules/skyblock/world/grid";
import { DIMENSIONS, REALMS, type Realm } from "@/lib/modules/skyblock/world/realms";
import { findPlayers, say } from "@/module-kit/bridge";
import { fill } from "../ground/blocks";
import { withChunks } from "../ground/forced-chunks";
import { CELLS, islandOfMark, markPathOf, readMark, removeMark } from "../ground/marks";
import { Obstacle } from "../ground/obstacles";
import { plotOf, runIn, type InRealm, type Plot } from "../ground/plot";
import { sendBack } from "../travel/origins";
import { isStill, type Works } from "../yard";

/** The arguments of a selector for whatever is in the cell, at any height. */
const insideOf = ({ minX, minZ, maxX, maxZ }: Area) =>
  `x=${minX},y=-2048,z=${minZ},dx=${maxX - minX},dy=4096,dz=${maxZ - minZ}`;

const readCell = ({ world }: Works, { realm, area, centre }: Plot, wasLoaded = false) =>
  loadArea(world.files, world.regionFolders[realm], area, wasLoaded ? [centre] : []);

/** A site that was restored may still be deleting an island whose cell another has had since. */
async function requireOwn(island: SkyIsland, plot: Plot): Promise<void> {
  const mark = await readMark(plot);
  if (mark !== null && islandOfMark(mark) !== island.id)
    throw new Obstacle(
      `The world says that island ${islandOfMark(mark)} stands in its cell. To clear it anyway, ` +
        `run /data remove storage ${CELLS} ${markPathOf(plot)}.`,
    );
}

export const entitiesIn = (area: Area): string => `@e[type=!minecraft:player,${insideOf(area)}]`;

export async function removeEntities(where: InRealm, area: Area): Promise<void> {
  // The second time removes what the first has made mobs, carts and frames drop.
  for (let times = 0; times < 2; times++) await runIn(where, `kill ${entitiesIn(area)}`);
}

async function evacuate(works: Works, plot: Plot): Promise<void> {
  const { game, realm } = plot;
  const isInside = `at @s if dimension ${DIMENSIONS[realm]} if entity @s[${insideOf(plot.area)}]`;
  for (const uuid of await findPlayers(game, "@a", isInside)) {
    await sendBack(works, game, uuid);
    await say(works.sky.bridge, uuid, "skyblock.trips.cleared");
  }
}

async function empty(works: Works, island: SkyIsland, plot: Plot): Promise<void> {
  function requireStill(): void {
    if (!isStill(works, island)) throw new Error(`Island ${island.id} is no longer to be cleared.`);
  }
  const { occupied } = await readCell(works, plot);
  requireStill();
  await evacuate(works, plot);
  // From the top down, so that no sand or water falls into a part that is already empty.
  for (const section of occupied.toSorted((a, b) => b.min.y - a.min.y)) {
    requireStill();
    // Unless it is told to `destroy`, a fill lets no container drop its contents.
    await fill(plot, section, "minecraft:air");
  }
  await removeEntities(plot, plot.area);
  await removeMark(plot);
}

/**
 * Removes the entities in an island's cell, and every section that the saved files show to have a
 * block. Returns the realms that it has loaded for this.
 */
export async function sweepCell(works: Works, island: SkyIsland): Promise<Realm[]> {
  const { sky, state, world } = works;
  const plots = REALMS.map((realm) => plotOf(world.game, state, island, realm));
  for (const plot of plots) await requireOwn(island, plot);
  const swept: Realm[] = [];
  for (const plot of plots) {
    const { realm, area } = plot;
    const isUsed = realm === "sky" || island.realms.wanted.includes(realm);
    if (!isUsed && (await readCell(works, plot)).occupied.length === 0) continue;
    await withChunks(sky.bridge, plot, { area, needs: "entities" }, () =>
      works.inTurn(() => empty(works, island, plot)),
    );
    swept.push(realm);
  }
  return swept;
}

/**
 * Where the saved files still show a block, if anywhere. The game has saved the chunks that were
 * loaded for the sweep, so a file that lacks them is a fault, and not an empty cell.
 */
export async function findRemains(works: Works, island: SkyIsland, swept: Realm[]) {
  for (const realm of REALMS) {
    const plot = plotOf(works.world.game, works.state, island, realm);
    const [section] = (await readCell(works, plot, swept.includes(realm))).occupied;
    if (section) return { realm, near: section.min };
  }
  return undefined;
}
