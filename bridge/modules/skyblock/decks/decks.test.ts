// @module-tag slow
import { expect, test } from "vitest";
import { followAnnouncements } from "@/lib/core/announcements/current";
import { askValidation, openSite } from "@/lib/modules/skyblock/bridges/commands";
import { findBridge } from "@/lib/modules/skyblock/bridges/queries";
import { bridgeSurfaces } from "@/lib/modules/skyblock/tables";
import { unpackSurface } from "@/lib/modules/skyblock/world/surface";
import { chatOf, hears, until } from "@/test/bridge";
import { createSkyLink } from "@/test/skyblock-link";

test("a deck is drawn as it grows, judged when asked, and rechecked once it is validated", async () => {
  const link = await createSkyLink({ skyblock: "validation_wait_seconds: 0" });
  const { world, game } = link;
  followAnnouncements(world.db, link.site.live);
  const [ann, sam] = [await link.settle("Ann"), await link.settle("Sam", "scarlet")];
  const passer = await link.join("Passer");
  for (const { island } of [ann, sam]) {
    await world.setIsland(island, { anchors: "wanted" });
    await link.ticksUntil(async () => expect((await world.island(island)).anchors).toBe("placed"));
  }
  const { bridge } = await world.act(ann.player.uuid, openSite, { island: sam.island });
  const blocks = game.blocksIn("classeur:sky");
  const row = () => findBridge(world.db, bridge);
  const becomes = (wanted) => until(async () => expect(await row()).toMatchObject(wanted));

  blocks.fill([0, 64, -89], [15, 64, -87], "oak_slab[type=double]");
  blocks.set([30, 64, -88], "gold_block");
  blocks.save();
  await until(async () => {
    const [{ surface }] = await world.db.select().from(bridgeSurfaces);
    expect(surface).toMatchObject({ minX: -74, minZ: -92, width: 132, depth: 9 });
    expect(unpackSurface(surface)(30, -88)).toMatchObject([{ block: "minecraft:gold_block" }]);
  });
  expect(await row()).toMatchObject({ verdict: null });

  // From here until the verdict, only the bridge's own request saves the world.
  blocks.fill([-32, 64, -89], [-2, 64, -87], "stone");
  await world.act(ann.player.uuid, askValidation);
  await hears(ann.player, "The deck has a hole at -1 64 -88.");
  blocks.fill([-1, 64, -89], [-1, 64, -87], "stone");
  await world.act(sam.player.uuid, askValidation);
  await hears(ann.player, "Validated: 48 long, 3 wide, 144 blocks of deck.");
  await hears(passer, "New bridge! Ann’s island (Azure) and Sam’s island (Scarlet)");

  blocks.damage([-10, 64, -88], "torn");
  await link.logs(`bridge ${bridge} cannot be checked`);
  expect(await row()).toMatchObject({ status: "validated" });

  blocks.set([-10, 64, -87], "air");
  blocks.save();
  await becomes({ status: "site", verdict: { result: "narrow", at: { x: -10, y: 64, z: -87 } } });
  await hears(sam.player, "is broken, and is a site again. The deck is too narrow at -10 64 -87.");
  blocks.set([-10, 64, -87], "stone");
  await world.act(sam.player.uuid, askValidation);
  await becomes({ status: "validated" });
  await link.polled();
  expect(chatOf(passer).split("New bridge!")).toHaveLength(2);
});
