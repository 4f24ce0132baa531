// @module-tag slow
import { expect, test } from "vitest";
import { rebuildStarter, rescanIsland } from "@/lib/modules/skyblock/staff/repairs";
import { createSkyLink } from "@/test/skyblock-link";

test("staff rebuild an island that a rollback lost, and its level follows", async () => {
  const link = await createSkyLink({ skyblock: "nether: true" });
  const { world, game } = link;
  const rollBack = await game.backup();
  const { player, island, centre } = await link.settle("Ann");
  const [x, y, z] = centre;
  const sky = () => game.blocksIn("classeur:sky");
  const decide = (command) => command(world, world.asServer(), { island, reason: "A rollback" });
  const becomes = (row) =>
    link.ticksUntil(async () => expect(await world.island(island)).toMatchObject(row));
  await link.travel(player, "goHome", { realm: "nether" });
  // This block is in a chunk that the starter island does not reach.
  sky().set([x + 13, y, z], "diamond_block");
  await decide(rescanIsland);
  await becomes({ level: 2, scanAnswered: 1 });

  await rollBack();
  await link.ready();
  expect(sky().blockAt(centre).id).toContain("air");
  await decide(rebuildStarter);
  await becomes({ realmsBuilt: ["sky", "nether"], level: 1, zoneSide: 38, scanTrouble: null });
  expect(sky().blockAt(centre).id).toContain("grass_block");
  expect(Object.keys(sky().count([x - 5, y, z - 5], [x + 5, y + 2, z + 5])).join()).not.toContain(
    "chest",
  );
});
