// @module-tag slow
import { expect, test } from "vitest";
import { declareCapabilities } from "@/lib/modules/skyblock/link/capabilities";
import { holdSidebar } from "@/module-kit/bridge";
import { until } from "@/test/bridge";
import { createSkyLink } from "@/test/skyblock-link";
import { DISPLAY } from "../pack/names";

test("the display follows the site, and gives way to another module, a setting and a plugin", async () => {
  const link = await createSkyLink();
  const { world, game } = link;
  const { player: ann } = await link.settle("Ann");
  game.tick();
  /** The game stands still meanwhile, so that nothing lapses however slow the bridge is. */
  const shows = (...wanted) =>
    until(async () => {
      const stored = await game.run(`data get storage ${DISPLAY}`);
      expect([Boolean(ann.sidebar), stored.includes("count:")]).toEqual(wanted);
    });
  await shows(true, true);
  game.tick(40);
  expect(ann.sidebar.lines.at(-1).name).toBe("War: none");
  expect(ann.titles.at(-1).text).toBe("Island lvl 1 · 0 pts · 100 to go");

  holdSidebar(link.running(), true);
  await shows(false, true);
  holdSidebar(link.running(), false);
  await world.publish({ "skyblock.yml": "action_bar: false" });
  await shows(true, false);
  await world.publish({ "skyblock.yml": "sidebar: false" });
  await shows(false, true);
  await declareCapabilities(world, world.server, { capabilities: ["display"] });
  await shows(false, false);
});
