import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { objectivesOf } from "@/lib/core/progression/objectives";
import { createFarm, killOf, send } from "@/test/progression";

test("the mobs of a tag drop packs and count for objectives", async () => {
  const world = await createFarm({
    config: {
      tags: {
        prey: { type: "entity", values: ["SNOWMAN", "#night"] },
        night: { type: "entity", values: ["#skeletons"] },
      },
    },
    groups: { farm: { package_drop_chance: 1, mobs: ["#prey"] } },
    objectives: { hunt: { type: "KILL", amount: 99, mobs: ["#undead"] } },
  });
  const alice = await world.join("Alice");
  const killed = ["snow_golem", "STRAY", "minecraft:bogged", "zombie", "husk", "cow"];
  await send(world, ...killed.map((entity) => killOf(alice, { entity })));

  expect(await world.vault(alice)).toEqual({ "pack:farm_pack": 3 });
  const objectives = await objectivesOf(world.db, await liveCatalog(world.db), world.now(), alice);
  expect(objectives).toMatchObject([{ id: "hunt", progress: 4 }]);
});
