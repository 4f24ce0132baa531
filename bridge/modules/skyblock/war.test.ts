// @module-tag slow
import { expect, test } from "vitest";
import { followAnnouncements } from "@/lib/core/announcements/current";
import { askValidation, openSite } from "@/lib/modules/skyblock/bridges/commands";
import { findBridge } from "@/lib/modules/skyblock/bridges/queries";
import { openWar } from "@/lib/modules/skyblock/war/commands";
import { HOUR_MS } from "@/module-kit/shared";
import { hears, until } from "@/test/bridge";
import { createSkyLink } from "@/test/skyblock-link";
import { decide } from "@/test/skyblock-news";
import { FREE, powersOf, RESTRAINED, SKY } from "@/test/skyblock-pack";

test("a war reaches the game and WorldGuard, ends without the site, and its cuts are found", async () => {
  const link = await createSkyLink({ game: { flavour: "paper", worldGuard: true } });
  const { world, game } = link;
  followAnnouncements(world.db, link.site.live);
  const [ann, sam] = [await link.settle("Ann"), await link.settle("Sam", "scarlet")];
  for (const { island } of [ann, sam]) await world.setIsland(island, { anchors: "placed" });
  const { bridge } = await world.act(ann.player.uuid, openSite, { island: sam.island });
  game.blocksIn(SKY).fill([-33, 64, -89], [16, 64, -87], "stone");
  await world.act(ann.player.uuid, askValidation);
  const becomes = (status) =>
    until(async () => expect(await findBridge(world.db, bridge)).toMatchObject({ status }));
  await becomes("validated");
  const eve = await link.join("Eve");
  await game.run(`execute in ${SKY} run tp Eve 0.5 65 -87.5`);
  const warRegion = () => game.worldGuard.regionsIn(SKY)[`classeur_sky_war_${bridge}`];

  await decide(world, openWar, { breaksBridges: true });
  await hears(eve, "ends in 2 hours! Validated bridges can be destroyed.");
  await link.ticksUntil(() => expect([powersOf(eve), !!warRegion()]).toEqual([FREE, true]));
  expect(warRegion()).toMatchObject({ min: { x: -32 }, max: { x: 15 } });
  expect([eve.place([2, 65, -88]), eve.break([2, 64, -88])]).toEqual([false, true]);

  // The site's clock stands still, so it never says that the war is over. The bridge's moves on.
  Object.defineProperty(link.sky(), "clockOffsetMs", {
    get: () => world.now().getTime() + 2 * HOUR_MS - Date.now(),
    set() {},
  });
  await becomes("site");
  expect(link.sky().state.rules.war).toMatchObject({ breaksBridges: true });
  await hears(sam.player, "is broken, and is a site again.");
  await link.ticksUntil(() =>
    expect([powersOf(eve), warRegion()]).toEqual([RESTRAINED, undefined]),
  );
});
