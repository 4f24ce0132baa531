import { onTestFinished } from "vitest";
import { detectGame } from "@/bridge/game/game";
import { Rcon } from "@/bridge/game/rcon";
import { localGameFiles } from "@/bridge/host/game-files";
import { findRegionFolders } from "@/bridge/modules/skyblock/dimensions";
import { openSession } from "@/bridge/modules/skyblock/session";
import { openYard } from "@/bridge/modules/skyblock/yard";
import { DIMENSIONS } from "@/lib/modules/skyblock/world/realms";
import { createGame } from "./simulator";

/** The simulator's option for a world that has SkyBlock's dimensions from the start. */
export const REALM_TYPES = {
  [DIMENSIONS.sky]: "overworld",
  [DIMENSIONS.nether]: "the_nether",
  [DIMENSIONS.end]: "overworld",
};

export const LAYOUT = { cellSide: 112, gap: 48, surfaceY: 64 };

/** An island as the site describes it. Its faction is that of its cell's quadrant. */
export function islandAt(cell, more = {}) {
  const factions = cell.row < 0 ? ["scarlet", "azure"] : ["emerald", "amber"];
  return {
    ...{ id: 1, cell, faction: factions[cell.column < 0 ? 0 : 1], status: "building" },
    ...{ hasChest: true, realms: { wanted: ["sky"], built: [] }, members: [], ...more },
  };
}

/**
 * A simulated server, with no site and none of the bridge's loops. `connect` returns what a step of
 * SkyBlock is given, as a bridge that has just started would have it.
 */
export async function createYard(options = {}) {
  const game = await createGame({ dimensions: REALM_TYPES, loadingTicks: 0, ...options });
  const files = localGameFiles(game.dir);
  const [logged, reported] = [[], []];

  async function connect(islands, rules = {}) {
    const rcon = new Rcon(game.rcon, 30_000);
    onTestFinished(() => rcon.close("the test is over"));
    await rcon.logIn();
    const bridge = {
      ...{ files, game: await detectGame(rcon), online: new Map() },
      ...{ profile: { modules: ["skyblock"] }, timing: { pollMs: 4, replyMs: 30_000 } },
      stopping: new AbortController().signal,
      log: (line) => logged.push(line),
      site: async (_, { reports }) => reported.push(...reports),
    };
    const sky = openSession(bridge);
    sky.state = {
      rules: { layout: LAYOUT, chest: [{ item: "minecraft:ice", count: 2 }], ...rules },
      islands: new Map(islands.map((island) => [island.id, island])),
      trips: [],
    };
    const regionFolders = await findRegionFolders(bridge.game, files);
    sky.world = { game: bridge.game, files, regionFolders };
    return { ...(await openYard(sky)), state: sky.state, world: sky.world };
  }
  return { game, logged, reported, connect };
}
