import type { SkyIsland } from "@/lib/modules/skyblock/protocol";
import { loadArea } from "@/lib/modules/skyblock/region/area";
import { chunkArea, chunksOver, overlapOf } from "@/lib/modules/skyblock/region/positions";
import { isInside } from "@/lib/modules/skyblock/world/grid";
import type { Realm } from "@/lib/modules/skyblock/world/realms";
import { CHEST, inCell } from "@/lib/modules/skyblock/world/starter";
import { isVoid, placeBlocks, starterOf } from "../ground/blocks";
import { withChunks } from "../ground/forced-chunks";
import { markFor, readMark, writeMark } from "../ground/marks";
import { Obstacle } from "../ground/obstacles";
import { coreOf, plotOf, stepInto, written, type Plot } from "../ground/plot";
import type { Build } from "../journal";
import { report } from "../session";
import { buildOf, isInDoubt, type Works } from "../yard";
import { hashPlayerFiles, isLootUnsaved, placeChest } from "./chest";

/** A cell that the site takes to be free may not be, if the site comes from an older backup. */
async function requireEmpty({ sky, world }: Works, island: SkyIsland, plot: Plot): Promise<void> {
  const { realm, area, centre } = plot;
  const { occupied } = await loadArea(world.files, world.regionFolders[realm], area, []);
  if (occupied.length === 0 && (await isVoid(plot, coreOf(plot)))) return;
  const near = written(occupied[0]?.min ?? centre);
  const detail = `Its cell already has blocks, near ${near} ${stepInto(realm)}.`;
  // The blocks now count as this island's, so that staff can have them cleared.
  await writeMark(plot, `${island.id} found`);
  await report(sky, { type: "blocked", island: island.id, realm, detail });
  throw new Obstacle(detail);
}

/** The game saves chunks one by one, so a crash can lose some of an island and keep the rest. */
async function hasLostChunk(plot: Plot): Promise<boolean> {
  const [core, starter] = [coreOf(plot), starterOf(plot)];
  for (const part of chunksOver(core).map((chunk) => overlapOf(core, chunkArea(chunk))))
    if (starter.some((block) => isInside(part, block)) && (await isVoid(plot, part))) return true;
  return false;
}

/** Decides what to make again after a crash. A chest comes back only if its contents cannot exist. */
async function planRepair({ sky, world, journal }: Works, build: Build, plot: Plot): Promise<void> {
  if (build.hasChest && build.playerFiles !== undefined) {
    build.hasChest =
      (await isVoid(plot, coreOf(plot))) && (await isLootUnsaved(world.files, build));
    const at = written(inCell(plot.layout, plot.cell, CHEST));
    const test = `${stepInto(plot.realm)} if block ${at} ${CHEST.name}`;
    if (!build.hasChest && !(await plot.game.passes(test)))
      sky.bridge.log(
        `After a crash, island ${build.island} has no starter chest. It gets no other, because a ` +
          "player may have been saved with its contents.",
      );
  }
  build.isLaid &&= !(await hasLostChunk(plot));
  await journal.save();
}

async function lay({ state, world, journal }: Works, island: SkyIsland, build: Build, plot: Plot) {
  await placeBlocks(plot, starterOf(plot));
  if (build.hasChest) {
    await placeChest(plot, state.rules.chest);
    const members = island.members.map(({ uuid }) => uuid);
    build.playerFiles = await hashPlayerFiles(world.files, members);
  }
  build.isLaid = true;
  await journal.save();
}

async function start(works: Works, island: SkyIsland, plot: Plot): Promise<Build> {
  await requireEmpty(works, island, plot);
  const { realm } = plot;
  const hasChest = realm === "sky" && island.hasChest;
  const build = { island: island.id, realm, mark: markFor(island), isLaid: false, hasChest };
  works.journal.state.builds.push(build);
  await works.journal.save();
  return build;
}

/** Builds an island in one realm, or finishes or repairs it. If it stands already, does nothing. */
export async function buildIsland(works: Works, island: SkyIsland, realm: Realm): Promise<void> {
  const { sky, state, world } = works;
  const plot = plotOf(world.game, state, island, realm);
  const mark = await readMark(plot);
  const begun = buildOf(works, island.id, realm);
  await withChunks(sky.bridge, plot, { area: coreOf(plot), needs: "blocks" }, async () => {
    if (!begun && mark === markFor(island) && !(await isVoid(plot, coreOf(plot)))) return;
    const build = begun ?? (await start(works, island, plot));
    // Paper saves its storage apart from the chunks, so a crash can keep the mark and lose them.
    const isLost = build.isLaid && isInDoubt(works, island.id, realm) && (await hasLostChunk(plot));
    if (!begun || mark !== build.mark || isLost) {
      if (begun) await planRepair(works, build, plot);
      await writeMark(plot, build.mark);
    }
    if (!build.isLaid) await lay(works, island, build, plot);
    works.standing.set(build, world.game);
  });
}
