import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { createGame } from "@/test/simulator";
import { expectReplies, loadFunctions, writeInWorld } from "@/test/simulator-script";

const SKY = { "t:sky": "overworld" };
const IN = "execute in t:sky";

const voidOf = (type) =>
  JSON.stringify({
    type: `minecraft:${type}`,
    generator: {
      type: "minecraft:flat",
      settings: { layers: [], biome: "minecraft:plains", structure_overrides: [] },
    },
  });

test("a dimension needs a restart, and then outlives its pack", async () => {
  const game = await createGame();
  writeInWorld(game, "datapacks/test/data/t/dimension/hot.json", voidOf("the_nether"));
  await loadFunctions(game, {});
  expect(await game.run("execute in t:hot run list")).toBe("Unknown dimension 't:hot'");
  await game.restart();
  rmSync(path.join(game.dir, "world/datapacks/test"), { recursive: true });
  await game.restart();
  await expectReplies(
    game,
    `execute positioned 800 0 -8 in t:hot run forceload add ~ ~ → Marked chunk [6, -1] in t:hot to be force loaded
    execute in t:hot if block 100 0 -1 air → Test passed
    execute in t:hot run setblock 100 -1 -1 stone → That position is out of this world!`,
  );
});

test("a bad dimension goes unnoticed by a reload, and stops the next start", async () => {
  const game = await createGame();
  await loadFunctions(game, {});
  writeInWorld(game, "datapacks/test/data/t/dimension/bad.json", voidOf("nowhere"));
  await expect(game.restart()).rejects.toThrow("Failed to load datapacks");
});

test("a forced chunk takes blocks at once, but is loaded only once the game has ticked", async () => {
  const game = await createGame({ dimensions: SKY, pauseWhenEmptySeconds: 1 });
  const isLoaded = async (x) => (await game.run(`${IN} if loaded ${x} 0 0`)) === "Test passed";
  await game.run(`${IN} run forceload add 0 0`);
  expect(await game.run(`${IN} run setblock 0 64 0 stone`)).toContain("Changed");
  expect(await isLoaded(0)).toBe(false);
  game.tick(20);
  await game.run(`${IN} run forceload add 160 0`);
  game.tick(20);
  expect([await isLoaded(0), await isLoaded(160)]).toEqual([true, false]);
  await game.run("save-all flush");
  expect(await isLoaded(160)).toBe(true);
});

test("any block of the version can be set, filled and compared", async () => {
  const game = await createGame({ dimensions: SKY });
  await expectReplies(
    game,
    `${IN} run forceload add 31 31 0 0 → Marked 4 chunks in t:sky from [0, 0] to [1, 1] to be force loaded
    ${IN} run fill 0 0 0 31 32 31 stone → Too many blocks in the specified area (maximum 32768, specified 33792)
    ${IN} run fill 0 0 0 32 0 0 stone → That position is not loaded
    ${IN} run fill 0 0 0 31 31 31 air → No blocks were filled
    ${IN} run fill 0 0 0 2 2 2 oak_log[axis=x] outline → Successfully filled 26 block(s)
    ${IN} run fill 0 0 0 2 0 2 glass replace #logs[axis=x] → Successfully filled 9 block(s)
    ${IN} if blocks 0 0 0 2 2 2 0 0 0 masked → Test passed, count: 26
    ${IN} if blocks 0 0 0 2 2 2 0 9 0 all → Test failed
    ${IN} if blocks 0 9 0 2 9 2 0 0 0 masked → Test passed, count: 0
    ${IN} run fill 0 0 0 2 2 2 air destroy → No blocks were filled
    ${IN} if blocks 0 0 0 2 2 2 0 9 0 all → Test passed, count: 27
    ${IN} run forceload query 16 0 → Chunk at [1, 0] in t:sky is marked for force loading
    ${IN} run forceload remove all → Unmarked all force loaded chunks in t:sky`,
  );
  expect(await game.run("setblock 0 70 0 firefly_bush")).toContain("Unknown block type");
  expect(await game.run("setblock 0 70 0 oak_slab[type=up]")).toContain("does not accept 'up'");
});

test.each([
  ["vanilla", "world/dimensions/t/sky/region"],
  ["paper", "world_t_sky/dimensions/t/sky/region"],
])(
  "on %s, saved blocks lie in %s, and follow a crash, a rollback and an upgrade",
  async (flavour, folder) => {
    const game = await createGame({ flavour, dimensions: SKY });
    const sky = game.blocksIn("t:sky");
    const stones = () => sky.count([0, 64, 0], [9, 64, 0])["minecraft:stone"];
    sky.set([0, 64, 0], "stone");
    const restore = game.backup();
    expect(existsSync(path.join(game.dir, folder, "r.0.0.mca"))).toBe(true);
    sky.set([1, 64, 0], "stone");
    await game.run("save-all");
    sky.set([2, 64, 0], "stone");
    await game.crash();
    await game.start();
    expect(stones()).toBe(2);
    await restore();
    await game.restart({ version: "26.3" });
    expect([stones(), sky.folder]).toEqual([
      1,
      path.join(game.dir, "world/dimensions/t/sky/region"),
    ]);
  },
);

test("a fill makes a torch drop, sand falls into the void, and a crash keeps one chunk of two", async () => {
  const game = await createGame({ dimensions: SKY });
  const sky = game.blocksIn("t:sky");
  await game.run(`${IN} run forceload add 0 0 16 0`);
  sky.fill([15, 64, 0], [16, 64, 1], "dirt");
  sky.set([15, 65, 0], "torch");
  sky.set([16, 65, 0], "sand");
  await game.run(`${IN} run fill 15 64 0 16 64 0 air`);
  game.tick();
  expect(sky.count([15, -64, 0], [16, 70, 1])).toEqual({ "minecraft:dirt": 2 });
  expect(game.entities("t:sky").map(({ items }) => items[0].name)).toEqual(["Torch"]);
  sky.save([15, 64, 0]);
  await game.crash();
  await game.start();
  expect(sky.count([15, 64, 0], [16, 64, 1])).toEqual({ "minecraft:dirt": 1 });
});
