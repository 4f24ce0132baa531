import type { SkyIsland } from "@/lib/modules/skyblock/protocol";
import { loadArea } from "@/lib/modules/skyblock/region/area";
import { REALMS, type Realm } from "@/lib/modules/skyblock/world/realms";
import { removeFrom } from "@/module-kit/bridge";
import { releaseOldChunks } from "../ground/forced-chunks";
import { Obstacle, Obstacles } from "../ground/obstacles";
import { coreOf, plotOf } from "../ground/plot";
import type { Build } from "../journal";
import { announce, report, requestSave } from "../session";
import { isInDoubt, isStill, keepWorking, type Works, type Yard } from "../yard";
import { buildIsland } from "./build";

const isLivedIn = (island?: SkyIsland) =>
  island?.status === "building" || island?.status === "ready";

const isAskedFor = ({ realms }: SkyIsland, realm: Realm) =>
  realms.wanted.includes(realm) && !realms.built.includes(realm);

const realmsDue = (works: Works, island: SkyIsland) =>
  REALMS.filter((realm) => isAskedFor(island, realm) || isInDoubt(works, island.id, realm));

async function buildRealms(works: Works, island: SkyIsland): Promise<void> {
  for (const realm of realmsDue(works, island)) {
    if (!isStill(works, island)) return;
    await buildIsland(works, island, realm);
    announce(works.sky);
    await report(works.sky, { type: "built", island: island.id, realm });
  }
}

/** Reports an island as soon as it stands. The journal keeps it until `keepConfirming` is done. */
export function keepBuilding(yard: Yard): Promise<void> {
  const { journal } = yard;
  const obstacles = new Obstacles(yard.sky.bridge, "built");
  return keepWorking(yard, "building islands", async (works) => {
    const { islands } = works.state;
    const ended = journal.state.builds.filter(({ island }) => !isLivedIn(islands.get(island)));
    removeFrom(journal.state.builds, ...ended);
    if (ended.length > 0) await journal.save();
    await releaseOldChunks(works.world.game);
    const waiting = [...islands.values()].filter(
      (island) => isLivedIn(island) && realmsDue(works, island).length > 0,
    );
    for (const island of obstacles.dueAmong(waiting))
      await obstacles.attempt(island, () => yard.inTurn(() => buildRealms(works, island)));
  });
}

async function confirm(works: Works, island: SkyIsland, build: Build): Promise<void> {
  const { state, world, journal } = works;
  const plot = plotOf(world.game, state, island, build.realm);
  const folder = world.regionFolders[build.realm];
  const { occupied } = await loadArea(world.files, folder, coreOf(plot), [plot.centre]);
  if (occupied.length === 0) throw new Obstacle(`The game's save did not reach ${folder}.`);
  removeFrom(journal.state.builds, build);
  await journal.save();
}

/** Has the world saved after a build, and forgets the build once a region file has its blocks. */
export function keepConfirming(yard: Yard): Promise<void> {
  const obstacles = new Obstacles(yard.sky.bridge, "saved");
  return keepWorking(yard, "saving islands", async (works) => {
    const builds = yard.journal.state.builds.filter(
      ({ island, realm }) => !isInDoubt(works, island, realm),
    );
    const ids = new Set(builds.map(({ island }) => island));
    const due = obstacles.dueAmong([...ids].flatMap((id) => works.state.islands.get(id) ?? []));
    if (due.length > 0) await requestSave(works);
    for (const island of due)
      for (const build of builds.filter((one) => one.island === island.id))
        await obstacles.attempt(island, () => confirm(works, island, build));
  });
}
