import { rmSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createYard, islandAt, LAYOUT, REALM_TYPES } from "@/test/skyblock-yard";
import { buildIsland } from "./build";
import { findRemains, sweepCell } from "./clear";

const SKY = "classeur:sky";
const OURS = Object.keys(REALM_TYPES);
const OTHERS = ["minecraft:overworld", "minecraft:the_nether", "other:sky"];
const FULL_CHEST = 'chest{Items:[{Slot:0b,id:"minecraft:diamond",count:9}]}';

const deleted = (cell, more) => islandAt(cell, { status: "clearing", ...more });
const chunks = (fewest, most) => fc.integer({ min: fewest, max: most }).map((count) => count * 16);
const index = fc.oneof(fc.integer({ min: -3, max: 2 }), fc.integer({ min: -50_000, max: 50_000 }));

/** Worked out here from the rules, so that a mistake in the grid's own code is not repeated. */
function edgesOf({ cellSide, gap }, at) {
  const min = Math.floor(gap / 32) * 16 + at * (cellSide + gap);
  return [min, min + cellSide - 1];
}

test("clearing empties its own cell in our dimensions, and touches nothing else", async () => {
  const { game, connect } = await createYard({
    dimensions: { ...REALM_TYPES, "other:sky": "overworld" },
  });
  const reset = game.backup();
  const layouts = fc.record({
    cellSide: fc.oneof({ weight: 5, arbitrary: chunks(3, 5) }, chunks(6, 16)),
    gap: chunks(1, 16),
    surfaceY: fc.integer({ min: 16, max: 200 }),
  });
  const cells = fc.record({ column: index, row: index });
  const blocks = fc.constantFrom("stone", "water", "lava", "sand", FULL_CHEST);

  async function property(layout, cell, y, block) {
    await reset();
    const [[west, east], [north, south]] = [
      edgesOf(layout, cell.column),
      edgesOf(layout, cell.row),
    ];
    // Each corner of the cell, the blocks that touch it from outside, and the neighbours' corners.
    const linesAt = (min, max) => [
      min - layout.gap - 1,
      min - 1,
      min,
      max,
      max + 1,
      max + layout.gap + 1,
    ];
    const spots = linesAt(west, east).flatMap((x) => linesAt(north, south).map((z) => [x, y, z]));
    const isInCell = (dimension, [x, , z]) =>
      OURS.includes(dimension) && x >= west && x < east + 1 && z >= north && z < south + 1;
    const everywhere = [...OURS, ...OTHERS].flatMap((one) => spots.map((spot) => [one, spot]));
    for (const [dimension, [x, , z]] of everywhere) {
      game.blocksIn(dimension).set([x, y, z], block);
      game.summon("pig", dimension, [x + 0.5, y, z + 0.5]);
    }
    // A command finds no entity in a chunk that is not loaded, which would hide a mistake.
    const outside = everywhere.filter((place) => !isInCell(...place));
    for (const [dimension, [x, , z]] of outside)
      await game.run(`execute in ${dimension} run forceload add ${x} ${z}`);
    const listForced = () =>
      Promise.all(OURS.map((one) => game.run(`execute in ${one} run forceload query`)));
    const forced = await listForced();
    game.save();

    const island = deleted(cell);
    const works = await connect([island], { layout });
    const before = game.received.length;
    const swept = await sweepCell(works, island);
    game.save();
    expect(await findRemains(works, island, swept)).toBeUndefined();

    expect(outside.length).toBe(everywhere.length - 4 * OURS.length);
    const standing = everywhere.filter(
      ([dimension, spot]) => game.blocksIn(dimension).blockAt(spot).id !== "minecraft:air",
    );
    expect(standing).toEqual(outside);
    expect([...OURS, ...OTHERS].flatMap((one) => game.entities(one)).length).toBe(outside.length);
    expect(game.ground.map(({ id }) => id)).not.toContain("minecraft:diamond");
    // No fill reaches outside either, even where this world has nothing to lose.
    for (const sent of game.received.slice(before).filter((one) => /fill|setblock/.test(one))) {
      const [, dimension, corners] = /^execute in (\S+) run fill (.*) minecraft:air$/.exec(sent);
      const numbers = corners.split(" ").map(Number);
      expect([0, 3].every((at) => isInCell(dimension, numbers.slice(at)))).toBe(true);
    }
    expect(await listForced()).toEqual(forced);
  }

  const heights = fc.integer({ min: 0, max: 255 });
  await fc.assert(fc.asyncProperty(layouts, cells, heights, blocks, property), {
    ...{ seed: 1, numRuns: 6, endOnFailure: true },
  });
});

test("an order that does not add up sends no command", async () => {
  const { game, connect } = await createYard();
  const cell = { column: 0, row: 0 };
  const orders = [
    ["cells of 100 blocks", [deleted(cell)], { cellSide: 100 }],
    ["cells of 4096 blocks", [deleted(cell)], { cellSide: 4096 }],
    ["-16 apart", [deleted(cell)], { gap: -16 }],
    ["edge of the world", [deleted({ column: 187_499, row: 0 })]],
    ["outside the quadrant", [deleted(cell, { faction: "scarlet" })]],
    ["same cell for island 2", [deleted(cell), islandAt(cell, { id: 2, status: "ready" })]],
  ];
  for (const [cause, islands, layout] of orders) {
    const works = await connect(islands, { layout: { ...LAYOUT, ...layout } });
    const before = game.received.length;
    await expect(sweepCell(works, islands[0])).rejects.toThrow(cause);
    expect(game.received.slice(before)).toEqual([]);
  }
});

test("a restored site cannot clear a cell that a later island has been given", async () => {
  const { game, connect } = await createYard();
  const cell = { column: 0, row: 0 };
  const later = islandAt(cell, { id: 9 });
  await buildIsland(await connect([later]), later, "sky");
  game.save();
  const works = await connect([deleted(cell)]);
  const { message } = await sweepCell(works, deleted(cell)).catch((error) => error);
  expect(message).toContain("island 9 stands in its cell");
  expect(game.blocksIn(SKY).blockAt([72, 64, 72]).id).toBe("minecraft:grass_block");

  await game.run(/run \/(.*)\.$/.exec(message)[1]);
  await sweepCell(works, deleted(cell));
  expect(game.blocksIn(SKY).count([16, 0, 16], [127, 99, 127])).toEqual({});
});

test("only those in the cell are sent away, and only saved files show it to be empty", async () => {
  const { game, connect } = await createYard();
  const island = deleted({ column: 0, row: 0 });
  const players = [
    [SKY, 127.5],
    [SKY, 128.5],
    ["minecraft:the_end", 127.5],
  ].map(([dimension, x], at) => {
    const player = game.join(`Player${at}`);
    player.travel(dimension);
    player.moveTo(x, 70, 20);
    return player;
  });
  const works = await connect([island]);
  game.blocksIn(SKY).set([20, -64, 20], "stone");
  const swept = await sweepCell(works, island);
  const dimensions = players.map(({ state }) => state.dimension);
  expect(dimensions).toEqual(["minecraft:overworld", SKY, "minecraft:the_end"]);

  game.save();
  expect(await findRemains(works, island, swept)).toMatchObject({ near: { x: 16, y: -64, z: 16 } });
  rmSync(game.blocksIn(SKY).folder, { recursive: true });
  await expect(findRemains(works, island, swept)).rejects.toMatchObject({ name: "RegionFault" });
});
