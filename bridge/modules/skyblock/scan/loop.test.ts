// @module-tag slow
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { requestScan } from "@/lib/modules/skyblock/levels/request-scan";
import { until } from "@/test/bridge";
import { createSkyLink } from "@/test/skyblock-link";

test("the site's level follows the game's saves, through a damaged chunk and a rollback", async () => {
  let gameMs = Date.UTC(2020, 0);
  const link = await createSkyLink({ game: { now: () => (gameMs += 1000) } });
  const { game, world } = link;
  const ann = await world.enlist("Ann");
  const { island: id } = await world.act(ann, "createIsland");
  const comesTo = (columns) =>
    link.ticksUntil(async () => expect(await world.island(id)).toMatchObject(columns));
  await comesTo({ status: "ready", pictureHash: expect.any(String), points: 0 });

  const [x, y, z] = await link.centreOf(id);
  const blocks = game.blocksIn("classeur:sky");
  // The second block lies outside the first zone, and inside the one that the first block earns.
  blocks.set([x, y + 20, z], "diamond_block");
  blocks.set([x + 16, y, z], "iron_block");
  blocks.save();
  await comesTo({ level: 2, points: 170 });
  await until(() => expect(link.sky().status.savedAt).toBeDefined());

  const file = `${blocks.folder}/r.${x >> 9}.${z >> 9}.mca`;
  const backup = readFileSync(file);
  blocks.damage([x + 16, y, z], "torn");
  await comesTo({ scanTrouble: expect.stringContaining("zlib data is damaged"), points: 170 });

  // Only the save that the bridge asks for puts this on the disk.
  blocks.set([x + 16, y, z], "gold_block");
  await world.act(ann, requestScan);
  await comesTo({ scanAnswered: 1, scanTrouble: null, points: 190 });

  writeFileSync(file, backup);
  await comesTo({ points: 170 });
});
