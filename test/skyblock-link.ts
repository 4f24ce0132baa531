import { existsSync, readFileSync } from "node:fs";
import { expect, vi } from "vitest";
import { WorldSaves } from "@/bridge/game/world-saves";
import { skyblock } from "@/bridge/modules/skyblock";
import { hostingOf, sessionOf } from "@/bridge/modules/skyblock/session";
import { lastTripOf } from "@/lib/modules/skyblock/islands/queries";
import { isAvailable } from "@/lib/modules/skyblock/store/availability";
import { centreOf } from "@/lib/modules/skyblock/world/grid";
import { createLink, until } from "./bridge";
import { turnOn } from "./modules";
import { withSkyHelpers } from "./skyblock";
import { REALM_TYPES } from "./skyblock-yard";

/**
 * A site with SkyBlock on, a simulated server and their bridge. `skyblock` is the text of
 * skyblock.yml. Unless `started` is false, it returns once the server hosts SkyBlock. The game has
 * its dimensions already, unless it `isFresh`, and the bridge saves it without the usual wait.
 */
export async function createSkyLink(setting = {}) {
  const { skyblock: file, started = true, isFresh = false, ...options } = setting;
  const link = await createLink({
    ...options,
    game: { ...(!isFresh && { dimensions: REALM_TYPES }), ...options.game },
    started: false,
  });
  const { world, game } = link;
  withSkyHelpers(world);
  await turnOn(world, "skyblock");
  if (file) await world.publish({ "skyblock.yml": file });
  const runs = vi.spyOn(skyblock, "run");
  const running = () => runs.mock.lastCall[0];
  const saveWait = vi.spyOn(WorldSaves.prototype, "msUntil").mockReturnValue(0);
  const journalFile = `${game.dir}/classeur/modules/skyblock.json`;

  Object.assign(link, {
    /** The running bridge, and its session. */
    running,
    sky: () => sessionOf(running()),
    skyJournal: () => existsSync(journalFile) && JSON.parse(readFileSync(journalFile, "utf8")),
    /** Keeps the bridge from saving the world, until the function returned is called. */
    holdSaves() {
      saveWait.mockReturnValue(60_000);
      return () => saveWait.mockReturnValue(0);
    },
    /** Waits as `until` does, while the game ticks. Entities load only as it ticks. */
    ticksUntil: (check) =>
      until(() => {
        game.tick();
        return check();
      }),
    /** Waits until the bridge acts in the world, and returns what its steps are given. */
    ready: () =>
      until(async () => {
        expect(await isAvailable(world.db)).toBe(true);
        expect(running().game?.rcon.isOpen).toBe(true);
        expect(hostingOf(link.sky())).toBeDefined();
        return hostingOf(link.sky());
      }),
    /** Starts the bridge. If it must, it then restarts the game, as an admin would. */
    async setUp() {
      await link.start();
      if (isFresh) await link.logs("Restart the server").then(() => game.restart());
      await link.ready();
    },
    /** Runs a player's command that starts a trip, and waits until the trip has this result. */
    async travel({ uuid }, command, input = {}, result = "done") {
      const answer = await world.act(uuid, command, input);
      await until(async () =>
        expect(await lastTripOf(world.db, uuid, world.now())).toMatchObject({ result }),
      );
      return answer;
    },
    /** The surface block in the middle of an island's cell, as `[x, y, z]`. */
    centreOf: (id) =>
      until(() => {
        const { rules, islands } = link.sky().state;
        const { x, y, z } = centreOf(rules.layout, islands.get(id).cell);
        return [x, y, z];
      }),
    /** A player joins, creates an island, and is standing on it when this returns. */
    async settle(name, faction = "azure") {
      const player = await link.join(name);
      await world.act(player.uuid, "chooseFaction", { faction });
      const { island } = await link.travel(player, "createIsland");
      return { player, island, centre: await link.centreOf(island) };
    },
  });
  if (started) await link.setUp();
  return link;
}
