import { expect, test } from "vitest";
import { STARTERS } from "@/lib/modules/skyblock/world/starter";
import { createYard, islandAt, LAYOUT } from "@/test/skyblock-yard";
import { buildIsland } from "./build";

const SKY = "classeur:sky";
const CELL = { column: 0, row: 0 };
const [CENTRE, CHEST] = [
  [72, 64, 72],
  [72, 65, 75],
];
const ICE = { "minecraft:ice": 2 };

/** The game never ticks here, as when an empty server is paused. */
async function createSite() {
  const yard = await createYard({ loadingTicks: 2 });
  const { game, connect } = yard;
  const ann = game.join("Ann");
  const island = islandAt(CELL, { members: [{ uuid: ann.uuid, role: "OWNER" }] });
  const sky = () => game.blocksIn(SKY);
  return {
    ...{ ...yard, ann, island, sky },
    build: async (one = island, rules) => buildIsland(await connect([one], rules), one, "sky"),
    blocks: () => Object.values(sky().count([64, 56, 64], [79, 72, 79])).reduce((a, b) => a + b, 0),
    async crash(keep) {
      await game.crash({ keep });
      await game.start();
    },
    forced: () => game.run(`execute in ${SKY} run forceload query`),
  };
}

const WHOLE = STARTERS.sky.length + 1;

test.each([
  ["drop-reply", /forceload add/],
  ["drop-reply", /set value \{island/],
  ["drop-request", /setblock/],
  ["drop-reply", /setblock/],
  ["drop-request", /forceload remove/],
])("a build that is cut by %s at %s is finished once, and leaks no chunk", async (fault, when) => {
  const { game, build, blocks, sky, forced } = await createSite();
  game.faults.once(fault, when);
  await expect(build()).rejects.toThrow();
  await build();
  expect([blocks(), sky().itemsAt(CHEST)]).toEqual([WHOLE, ICE]);
  expect(await forced()).toContain("No force loaded");
});

test("a repeat puts back nothing that a player has taken, and replaces nothing", async () => {
  const { game, build, blocks, sky, crash } = await createSite();
  // The bridge is cut off before it can write that the chest stands.
  game.faults.once("drop-reply", /setblock/);
  await expect(build()).rejects.toThrow();
  sky().set(CHEST, "air");
  sky().set(CENTRE, "gold_block");
  await build();
  expect([blocks(), sky().blockAt(CENTRE).id]).toEqual([WHOLE - 1, "minecraft:gold_block"]);

  sky().set([73, 64, 72], "air");
  await build();
  // The game saves chunks at any time, and its storage only now and then.
  await crash(["chunks"]);
  await build();
  expect(blocks()).toBe(WHOLE - 2);
});

test("after a crash, the chest comes back only while no player's file can hold its items", async () => {
  const { build, blocks, sky, crash, game, logged } = await createSite();
  await build();
  await crash([]);
  await build();
  expect([blocks(), sky().itemsAt(CHEST)]).toEqual([WHOLE, ICE]);

  game.join("Ann").obtain("ice", 2);
  await crash(["players"]);
  await build();
  expect([blocks(), sky().blockAt(CHEST).id]).toEqual([WHOLE - 1, "minecraft:air"]);
  expect(logged.join()).toContain("island 1 has no starter chest");
});

test("an island that a crash has left half saved is completed, without a second chest", async () => {
  const { build, island, sky, crash } = await createSite();
  // The centre, at 48, 48, is where four chunks meet.
  const rules = { layout: { ...LAYOUT, cellSide: 64 } };
  const count = () => sky().count([40, 56, 40], [55, 72, 55]);
  await build(island, rules);
  const whole = count();
  sky().save([46, 64, 46]);
  await crash([]);
  expect(count()["minecraft:grass_block"]).toBeLessThan(20);
  await build(island, rules);
  expect(count()).toEqual({ ...whole, "minecraft:chest": undefined });
});

test("an island comes back if a crash has kept its mark and lost its chunks, as Paper can", async () => {
  const { build, blocks, sky, crash } = await createSite();
  await build();
  await crash(["storage"]);
  expect(blocks()).toBe(0);
  await build();
  expect([blocks(), sky().itemsAt(CHEST)]).toEqual([WHOLE, ICE]);
});

test("a chunk that an operator has force-loaded stays so, and ours do not outlive a crash", async () => {
  const { game, build, crash, forced } = await createSite();
  await game.run(`execute in ${SKY} run forceload add 72 72`);
  await build();
  game.faults.once({ after: () => game.save() }, /fill/);
  await build(islandAt({ column: 1, row: 0 }, { id: 2 }));
  await crash([]);
  expect(await forced()).toContain("2 force loaded");
  await build();
  expect(await forced()).toMatch(/^A force loaded .* \[4, 4]$/);
});

test("a cell that has blocks, saved or not, is reported and left alone", async () => {
  const { game, build, sky, blocks, reported, island } = await createSite();
  sky().set([73, 66, 73], "stone");
  await expect(build()).rejects.toThrow("already has blocks");
  sky().set([73, 66, 73], "air");
  sky().set([16, 300, 127], "stone");
  game.save();
  await expect(build({ ...island, id: 2 })).rejects.toThrow("near 16 288 112 in classeur:sky");
  expect(reported).toMatchObject([1, 2].map((id) => ({ type: "blocked", island: id })));
  expect(blocks()).toBe(0);
});

test("another layout than the world's is refused, and a full chest fits", async () => {
  const { build, sky, island } = await createSite();
  const item = "minecraft:waxed_weathered_cut_copper_stairs";
  await build(island, { chest: Array(27).fill({ item, count: 64 }) });
  expect(sky().itemsAt(CHEST)).toEqual({ [item]: 27 * 64 });
  const other = islandAt({ column: 4, row: 4 }, { id: 2 });
  await expect(build(other, { layout: { ...LAYOUT, gap: 32 } })).rejects.toThrow("112 48 64");
});
