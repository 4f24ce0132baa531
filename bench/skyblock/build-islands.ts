import type { SkyIsland } from "@/lib/modules/skyblock/protocol";
import { FACTIONS } from "@/lib/modules/skyblock/world/factions";
import { cellArea, cellAtRank, centreOf, type Layout } from "@/lib/modules/skyblock/world/grid";
import type { Realm } from "@/lib/modules/skyblock/world/realms";
import { inCell, STARTERS } from "@/lib/modules/skyblock/world/starter";
import { pickOne, seededRandom, type Random } from "@/lib/platform/base/random";
import { RegionWorld } from "@/simulator";

export const LAYOUT: Layout = { cellSide: 112, gap: 48, surfaceY: 64 };

export const REGION_FOLDERS: Record<Realm, string> = {
  sky: "world/dimensions/classeur/sky/region",
  nether: "world/dimensions/classeur/sky_nether/region",
  end: "world/dimensions/classeur/sky_end/region",
};

/** Half the islands are small, and one in ten fills the largest zone. */
const ZONES = [28, 28, 34, 38, 38, 50, 56, 66, 80, 100];
const WITH_A_NETHER = 7;

const words = (text: string) => text.split(/\s+/);
const ROCKS = words("stone stone cobblestone andesite diorite coal_ore iron_ore gravel");
const WALLS = words(`oak_planks spruce_planks bricks stone_bricks white_concrete red_concrete
  sandstone quartz_block deepslate_tiles terracotta`);
const WOODS = words("oak spruce birch dark_oak acacia cherry");
const FITTINGS = words(`chest furnace crafting_table bookshelf lantern torch hopper barrel
  iron_block gold_block diamond_block white_carpet cauldron`);
const FACINGS = words("north east south west");

interface Plot {
  world: RegionWorld;
  random: Random;
  x: number;
  y: number;
  z: number;
}

/** A disc of soil on rock, which thins out towards its edge. */
function raiseGround({ world, random, x, y, z }: Plot, radius: number): void {
  const veins = Array.from({ length: 251 }, () => pickOne(random, ROCKS));
  for (let east = -radius; east < radius; east++)
    for (let south = -radius; south < radius; south++) {
      const depth = Math.min(14, Math.floor((radius - Math.hypot(east, south)) / 2));
      for (let down = 0; down <= depth; down++) {
        const rock = veins[Math.abs(east * east * 31 + south * 57 + down * down * 13) % 251];
        const block = down === 0 ? "grass_block" : down < 3 ? "dirt" : rock;
        world.set([x + east, y - down, z + south], block ?? "stone");
      }
    }
}

function buildHouse({ world, random, x, y, z }: Plot): void {
  const [top, wood] = [y + 4 * (1 + random(3) * random(4)), pickOne(random, WOODS)];
  world.fill([x, y, z], [x + 7, top, z + 7], pickOne(random, WALLS));
  for (let floor = y; floor < top; floor += 4) {
    world.fill([x + 2, floor + 2, z], [x + 5, floor + 2, z + 7], "glass");
    world.fill([x + 1, floor + 1, z + 1], [x + 6, floor + 3, z + 6], "air");
    for (let along = 1; along < 7; along++)
      world.set([x + along, floor + 1, z + 6], pickOne(random, FITTINGS));
  }
  world.fill(
    [x, top + 1, z],
    [x + 7, top + 1, z + 7],
    `${wood}_stairs[facing=${pickOne(random, FACINGS)}]`,
  );
  world.fill([x + 1, top + 1, z + 1], [x + 6, top + 1, z + 6], `${wood}_slab[type=double]`);
  world.set([x + 1, y + 1, z], `${wood}_door[half=lower]`);
  world.set([x + 1, y + 2, z], `${wood}_door[half=upper]`);
}

function sowField({ world, random, x, y, z }: Plot): void {
  const crop = pickOne(random, ["wheat", "carrots", "potatoes"]);
  world.fill([x, y, z], [x + 7, y, z + 7], "farmland[moisture=7]");
  for (let at = 0; at < 64; at++)
    world.set([x + (at & 7), y + 1, z + (at >> 3)], `${crop}[age=${random(8)}]`);
  world.set([x + 4, y, z + 4], "water");
}

function plantTree({ world, random, x, y, z }: Plot): void {
  const [wood, top] = [pickOne(random, WOODS), y + 5 + random(5)];
  world.fill([x + 2, top - 2, z + 2], [x + 6, top, z + 6], `${wood}_leaves[distance=2]`);
  world.fill([x + 3, top - 2, z + 3], [x + 5, top + 1, z + 5], `${wood}_leaves[distance=1]`);
  world.fill([x + 4, y + 1, z + 4], [x + 4, top, z + 4], `${wood}_log`);
}

function buildRealm(world: RegionWorld, island: SkyIsland, realm: Realm, radius: number): void {
  const plot = { world, random: seededRandom(`${island.id}`), ...centreOf(LAYOUT, island.cell) };
  raiseGround(plot, radius);
  for (let east = 1 - radius; east + 8 < radius; east += 10)
    for (let south = 1 - radius; south + 8 < radius; south += 10) {
      const build = [buildHouse, sowField, plantTree][plot.random(4)];
      if (Math.hypot(east + 4, south + 4) < radius)
        build?.({ ...plot, x: plot.x + east, z: plot.z + south });
    }
  for (const block of STARTERS[realm]) {
    const { x, y, z, name, state } = inCell(LAYOUT, island.cell, block);
    world.set([x, y, z], name + state);
  }
  // A player who stands on an island makes the game generate and save the whole cell.
  const { minX, minZ, maxX, maxZ } = cellArea(LAYOUT, island.cell);
  for (let x = minX; x < maxX; x += 16)
    for (let z = minZ; z < maxZ; z += 16) world.touch([x, 0, z]);
  world.unload();
}

function islandAt(place: number): SkyIsland {
  const faction = FACTIONS[place % FACTIONS.length] ?? "azure";
  const realms: Realm[] = place % WITH_A_NETHER ? ["sky"] : ["sky", "nether"];
  return {
    ...{ id: place + 1, faction, cell: cellAtRank(faction, Math.floor(place / FACTIONS.length)) },
    ...{ status: "ready", hasChest: true, level: 1, zoneSide: ZONES[place % ZONES.length] ?? 28 },
    ...{ realms: { wanted: realms, built: realms }, anchors: "placed", isOpen: true, isPvp: false },
    ...{ members: [], banned: [], scanRequest: 0, scanAnswered: 0 },
  };
}

/** Writes the islands' region files in a server's folder. They are the same at every run. */
export function buildIslands(serverDir: string, count: number) {
  const open = (realm: Realm) => new RegionWorld(`${serverDir}/${REGION_FOLDERS[realm]}`);
  const worlds = { sky: open("sky"), nether: open("nether"), end: open("end") };
  const islands = Array.from({ length: count }, (_, place) => islandAt(place));
  for (const island of islands)
    for (const realm of island.realms.built)
      buildRealm(worlds[realm], island, realm, realm === "sky" ? island.zoneSide / 2 : 12);
  return { islands, sky: worlds.sky };
}
