import { expect, test } from "vitest";
import { createGame } from "@/test/simulator";

test("forced chunks are loaded, and last only as long as the world's save", async () => {
  const game = await createGame();
  const isLoaded = () => game.run("execute if loaded -9000 0 9000");
  expect(await game.run("forceload add -9000 9000")).toBe(
    "Marked chunk [-563, 562] in minecraft:overworld to be force loaded",
  );
  expect(await game.run("forceload add -9001 9001")).toContain("No chunks were marked");
  expect(await game.run("forceload add 0 0 256 256")).toContain("Too many chunks");
  expect(await isLoaded()).toBe("Test passed");
  await game.crash();
  await game.start();
  expect(await isLoaded()).toBe("Test failed");
});

test("effects heal and feed by their strength, and never revive", async () => {
  const game = await createGame();
  const [ann, bob] = [game.join("Ann"), game.join("Bob")];
  ann.suffer({ health: 1, food: 0 });
  bob.die();
  await game.run("effect give @a instant_health 1 1");
  await game.run("effect give @a saturation 1 4");
  expect([ann.condition, bob.condition.health]).toEqual([{ health: 9, food: 5 }, 0]);
});

test("an ocean is found only within the game's range", async () => {
  const game = await createGame();
  const from = (x) => game.run(`execute positioned ${x} 64 8 run locate biome #minecraft:is_ocean`);
  expect(await from(-99_936)).toContain("is at [-100000, 64, 8] (64 blocks away)");
  expect(await from(0)).toContain("Could not find a biome");
});
