import { readFileSync } from "node:fs";
import { serialize } from "node:v8";
import { expect, test } from "vitest";
import { createGame } from "@/test/simulator";
import { writeInWorld } from "@/test/simulator-script";

async function afterUnsavedGift() {
  const game = await createGame();
  const alice = game.join("Alice");
  await game.run("scoreboard objectives add o dummy");
  const restore = game.backup();
  await game.run("execute store result score #gift o run give Alice diamond");
  const state = () => [game.join("Alice").items.length, game.score("#gift", "o")];
  return { game, alice, restore, state };
}

test.each([
  [undefined, [0, undefined]],
  ["inventories", [1, undefined]],
  ["scoreboard", [0, 1]],
])("a crash that keeps %s leaves %j", async (keep, expected) => {
  const { game, state } = await afterUnsavedGift();
  await game.crash({ keep });
  await game.start();
  expect(state()).toEqual(expected);
});

test("quitting saves the inventory but not the scoreboard", async () => {
  const { game, alice, state } = await afterUnsavedGift();
  alice.quit();
  await game.crash();
  await game.start();
  expect(state()).toEqual([1, undefined]);
});

test("a restart keeps everything, and a backup takes both back", async () => {
  const { game, restore, state } = await afterUnsavedGift();
  await game.restart();
  expect(state()).toEqual([1, 1]);
  await restore();
  expect(state()).toEqual([0, undefined]);
});

test("a rename keeps the inventory and leaves the scores behind", async () => {
  const game = await createGame({ version: "26.3" });
  await game.run("scoreboard objectives add kills totalKillCount");
  const [alice, bob] = [game.join("Alice"), game.join("Bob")];
  await game.run("give Bob diamond 3");
  bob.handOver(alice, 0, 2);
  alice.kill("pig");
  game.join("Alicia", { uuid: alice.uuid });
  expect([alice.name, alice.held.count, bob.held.count]).toEqual(["Alicia", 2, 1]);
  expect([game.score("Alice", "kills"), game.score("Alicia", "kills")]).toEqual([1, undefined]);
  expect(readFileSync(`${game.dir}/logs/latest.log`, "utf8")).toMatch(
    /^\[[\d:]{8}\] \[Server thread\/INFO\]: System chat: Alicia \(formerly known as Alice\) joined/m,
  );
});

test("a barrel that an earlier simulator saved comes back once, with its items", async () => {
  const game = await createGame();
  const items = new Map([[0, { id: "minecraft:egg", count: 2, components: new Map() }]]);
  const barrel = { id: "minecraft:barrel", properties: { facing: "up" }, items };
  const blocks = new Map([["minecraft:overworld 8 100 8", barrel]]);
  writeInWorld(game, "chunks.bin", serialize({ blocks }));
  await game.restart();
  await game.restart();
  expect(game.blocksIn("overworld").itemsAt([8, 100, 8])).toEqual({ "minecraft:egg": 2 });
  await game.run("setblock 8 100 8 air");
  await game.restart();
  expect(game.census().containers.size).toBe(0);
});
