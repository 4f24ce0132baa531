import { setTimeout as sleep } from "node:timers/promises";
import { loadArea } from "@/lib/modules/skyblock/region/area";
import { RegionFault } from "@/lib/modules/skyblock/region/fault";
import { REALMS } from "@/lib/modules/skyblock/world/realms";
import { flushWorld, loadedStamp, Mismatch, Skip } from "@/module-kit/bridge";
import type { Game, GameFiles, Trial } from "@/module-kit/bridge";
import { findRegionFolders, hasRealms } from "../dimensions";
import { fill, isVoid } from "../ground/blocks";
import { isForced, LOADED } from "../ground/forced-chunks";
import { runIn, stepInto, written, type InRealm } from "../ground/plot";
import { PACK } from "../pack/generate";
import { isSafe } from "../travel/landing";
import { entitiesIn, removeEntities } from "../works/clear";

/** The middle of a chunk beyond the widest world border. No cell can lie there. */
const SPOT = { x: 29_999_992, y: 100, z: 7_340_040 };
const BOX = { min: SPOT, max: SPOT };
const AREA = { minX: SPOT.x - 2, maxX: SPOT.x + 2, minZ: SPOT.z - 2, maxZ: SPOT.z + 2 };
const CHUNK = `${SPOT.x} ${SPOT.z}`;
const SAMPLE = "minecraft:oak_slab[type=double]";
const LOADING = { looks: 50, everyMs: 100 };

async function loads({ game, realm }: InRealm, part: keyof typeof LOADED): Promise<boolean> {
  for (let looks = 0; looks < LOADING.looks; looks++) {
    if (await game.passes(`${stepInto(realm)} ${LOADED[part](written(SPOT))}`)) return true;
    await sleep(LOADING.everyMs);
  }
  return false;
}

export async function checkDimensions({ game }: Trial): Promise<void> {
  if (await hasRealms(game)) return;
  if ((await loadedStamp(game, PACK)) === null)
    throw new Skip("SkyBlock is not installed here. Turn the module on, and start the bridge.");
  throw new Mismatch("The game has the data pack, but not its dimensions. Restart the server.");
}

export async function checkFill({ game, expect }: Trial): Promise<void> {
  for (const realm of REALMS) {
    const where = { game, realm, centre: SPOT };
    await runIn(where, `forceload add ${CHUNK}`);
    expect(await isForced(where, CHUNK), "the chunk to be force-loaded");
    expect(await loads(where, "blocks"), "the chunk to load");
    await fill(where, BOX, "minecraft:air");
    expect(await isVoid(where, AREA), "the dimension to be a void");
    await fill(where, BOX, `${SAMPLE} keep`);
    await fill(where, BOX, "minecraft:stone keep");
    expect(!(await isVoid(where, AREA)), "the new block to be counted");
    const isKept = await game.passes(`${stepInto(realm)} if block ${written(SPOT)} ${SAMPLE}`);
    expect(isKept, "`keep` to replace nothing but air");
  }
}

export async function checkLanding({ game, expect }: Trial): Promise<void> {
  const over = (x: number) =>
    `${stepInto("sky")} positioned ${x} 0 ${SPOT.z} positioned over motion_blocking`;
  expect(await isSafe(game, over(SPOT.x)), "the top of a block to be safe");
  expect(!(await isSafe(game, over(SPOT.x + 1))), "the void not to be safe");
}

export async function checkFiles({ game, expect }: Trial, files: GameFiles): Promise<void> {
  expect(await flushWorld(game), "the game to save");
  const folders = await findRegionFolders(game, files);
  for (const realm of REALMS) {
    const saved = await loadArea(files, folders[realm], AREA, [SPOT]).catch((error: unknown) => {
      throw error instanceof RegionFault
        ? new Mismatch(`In ${folders[realm]}, ${error.message}`)
        : error;
    });
    const { name, properties } = saved.blockAt(SPOT.x, SPOT.y, SPOT.z);
    if (`${name}[type=${properties.type}]` !== SAMPLE)
      throw new Mismatch(
        `The saved files in ${folders[realm]} have ${name} in place of ${SAMPLE}.`,
      );
  }
}

export async function checkClearing({ game, expect }: Trial): Promise<void> {
  const where = { game, realm: "sky" } as const;
  if (!(await loads(where, "entities")))
    throw new Skip("The game loads no entities. An empty server may be paused: join it first.");
  const isDeserted = () => game.passes(`${stepInto("sky")} unless entity ${entitiesIn(AREA)}`);
  await fill(where, BOX, 'minecraft:chest{Items:[{Slot:0b,id:"minecraft:paper",count:1}]}');
  const isFull = `${stepInto("sky")} if items block ${written(SPOT)} container.0 minecraft:paper`;
  expect(await game.passes(isFull), "a chest to be placed with its contents");
  await fill(where, BOX, "minecraft:air");
  expect(await isDeserted(), "a cleared chest to drop nothing");
  await runIn(where, `summon minecraft:marker ${written(SPOT)}`);
  expect(!(await isDeserted()), "an entity to be found in the cell");
  await removeEntities(where, AREA);
  expect(await isDeserted(), "the entity to be removed");
}

export async function removeSamples(game: Game): Promise<void> {
  for (const realm of REALMS) {
    await runIn({ game, realm }, `setblock ${written(SPOT)} minecraft:air`);
    await removeEntities({ game, realm }, AREA);
    await runIn({ game, realm }, `forceload remove ${CHUNK}`);
  }
}
