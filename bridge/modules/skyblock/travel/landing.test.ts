import { expect, test } from "vitest";
import { createYard, islandAt } from "@/test/skyblock-yard";
import { plotOf } from "../ground/plot";
import { findLanding } from "./landing";

const SKY = "classeur:sky";
const [LOW, HIGH] = [
  [65, 0, 65],
  [79, 99, 79],
];

test("a player lands on something safe, whatever has become of the arrival", async () => {
  const { game, connect } = await createYard();
  const island = islandAt({ column: 0, row: 0 });
  const { world, state } = await connect([island]);
  const plot = plotOf(world.game, state, island, "sky");
  const [sky, ann] = [game.blocksIn(SKY), game.join("Ann")];
  await game.run(`execute in ${SKY} run forceload add 72 72`);

  async function landOn(...fills) {
    sky.fill(LOW, HIGH, "air");
    for (const fill of fills) sky.fill(...fill);
    const steps = await findLanding(plot);
    await game.run(`execute as Ann ${steps} run tp @s ~ ~ ~`);
    return steps && ann.position;
  }
  const layer = (y, block) => [[65, y, 65], [79, y, 79], block];
  const one = (y, block) => [[72, y, 72], [72, y, 72], block];
  const floor = layer(64, "quartz_block");

  expect(await landOn(floor, layer(67, "oak_planks"))).toEqual([72.5, 65, 72.5]);
  expect(await landOn(floor, [[70, 65, 70], [74, 80, 74], "stone"])).toEqual([72.5, 81, 72.5]);
  for (const trap of ["air", "lava", "magma_block", "oak_trapdoor[open=true]"])
    expect(await landOn(floor, one(64, trap))).toEqual([72.5, 65, 71.5]);
  expect(await landOn(floor, one(65, "fire"))).toEqual([72.5, 65, 71.5]);
  expect(sky.count(LOW, HIGH)["minecraft:glass"]).toBeUndefined();

  expect(await landOn()).toEqual([72.5, 65, 72.5]);
  expect(sky.count(LOW, HIGH)).toEqual({ "minecraft:glass": 1 });
  expect(await landOn(floor, layer(65, "lava"))).toBeUndefined();
});
