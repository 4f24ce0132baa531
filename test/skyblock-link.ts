import { expect, vi } from "vitest";
import { skyblock } from "@/bridge/modules/skyblock";
import { hostingOf, sessionOf } from "@/bridge/modules/skyblock/session";
import { createLink, until } from "./bridge";
import { turnOn } from "./modules";

/**
 * A site with SkyBlock on, a simulated server and their bridge. `skyblock` is the text of
 * skyblock.yml. Unless `started` is false, it returns once the server hosts SkyBlock.
 */
export async function createSkyLink({ skyblock: file, started = true, ...options } = {}) {
  const link = await createLink({ ...options, started: false });
  const { world, game } = link;
  await turnOn(world, "skyblock");
  if (file) await world.publish({ "skyblock.yml": file });
  const runs = vi.spyOn(skyblock, "run");
  const running = () =>
    runs.mock.calls.findLast(([{ settings }]) => settings.url === link.api.url)[0];

  Object.assign(link, {
    /** The running bridge, and its session. */
    running,
    sky: () => sessionOf(running()),
    /** Waits as `until` does, while the game ticks. Chunks load only as it ticks. */
    ticksUntil: (check) =>
      until(async () => {
        await game.tick();
        return check();
      }),
    /** Waits until the bridge acts in the world, and returns what its steps are given. */
    ready: () =>
      until(() => {
        expect(running().game?.rcon.isOpen).toBe(true);
        expect(hostingOf(link.sky())).toBeDefined();
        return hostingOf(link.sky());
      }),
    /** Starts the bridge, and restarts the game once it has the data pack, as an admin would. */
    async setUp() {
      await link.start();
      await link.logs("Restart the server");
      await game.restart();
      await link.ready();
    },
  });
  if (started) await link.setUp();
  return link;
}
