import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { anchorsBetween, corridorArea, sideFacing } from "./anchors";
import { FACTIONS, QUADRANTS } from "./factions";
import { cellArea, cellAtRank, zoneArea } from "./grid";
import { packSurface, unpackSurface } from "./surface";

const LAYOUT = { cellSide: 112, gap: 48, surfaceY: 64 };

test.each(FACTIONS)("the cells of %s wind outwards, and fill their own quadrant", (faction) => {
  const cells = Array.from({ length: 400 }, (_, rank) => cellAtRank(faction, rank));
  expect(new Set(cells.map(({ column, row }) => `${column} ${row}`)).size).toBe(400);
  expect(cells.slice(1).filter((cell, at) => !sideFacing(cells[at], cell))).toEqual([]);
  const { x, z } = QUADRANTS[faction];
  for (const { minX, minZ, maxX, maxZ } of cells.map((cell) => cellArea(LAYOUT, cell))) {
    expect([minX, maxX, minZ, maxZ].map(Math.sign)).toEqual([x, x, z, z]);
    expect([minX & 15, minZ & 15]).toEqual([0, 0]);
    expect(Math.max(...[minX, maxX, minZ, maxZ].map(Math.abs))).toBeLessThan(20 * 160);
  }
});

test("a corridor runs from the edge of a zone to the neighbour's anchor", () => {
  const [west, east] = [cellAtRank("scarlet", 0), cellAtRank("azure", 0)];
  expect(zoneArea(LAYOUT, east, 28)).toEqual({ minX: 58, maxX: 85, minZ: -102, maxZ: -75 });
  expect(anchorsBetween(LAYOUT, east, west)).toEqual([
    { x: 16, y: 64, z: -88 },
    { x: -33, y: 64, z: -88 },
  ]);
  const corridor = corridorArea(LAYOUT, { cell: east, zoneSide: 28 }, west, 9);
  expect(corridor).toEqual({ minX: -33, maxX: 57, minZ: -92, maxZ: -84 });
});

const FRAME = { minX: -3, minZ: 5, width: 2, depth: 2 };
const TREE = [
  { block: "minecraft:oak_leaves", topY: 70, bottomY: 68 },
  { block: "minecraft:dirt", topY: 64, bottomY: -64 },
];

test("a surface gives back its columns, and nothing outside its frame", () => {
  const columnAt = unpackSurface(packSurface(FRAME, (x, z) => (x === -3 && z === 6 ? TREE : [])));
  expect(columnAt(-3, 6)).toEqual(TREE);
  expect([columnAt(-2, 6), columnAt(-1, 5), columnAt(-3, 7), columnAt(-3, 4)].flat()).toEqual([]);
});

test("an island of pure noise still fits in a report, and keeps its outline", () => {
  let seed = 1;
  const random = (below) => (seed = (seed * 16_807) % 2_147_483_647) % below;
  const noise = () =>
    Array.from({ length: 40 }, (_, at) => {
      return { block: `mod:block_${random(200)}`, topY: 99 - at, bottomY: 99 - at };
    });
  const surface = packSurface({ minX: 0, minZ: 0, width: 64, depth: 64 }, noise);
  expect(surface.columns.length).toBeLessThanOrEqual(150_000);
  const runs = unpackSurface(surface)(9, 9);
  expect([runs[0].topY, runs.at(-1).bottomY]).toEqual([99, 60]);
});

test.each([
  ["too few columns", [0, 0, 0]],
  ["too many columns", [0, 0, 0, 0, 0]],
  ["a block outside the palette", [1, 1, 64, 64, 0, 0, 0]],
  ["runs that overlap", [2, 0, 64, 60, 0, 61, 50, 0, 0, 0]],
  ["a run that is upside down", [1, 0, 60, 64, 0, 0, 0]],
  ["far more data than the frame can hold", Array(100_000).fill(0)],
])("a surface with %s is refused", (_, numbers) => {
  const columns = deflateSync(Int16Array.from(numbers)).toString("base64");
  expect(() => unpackSurface({ ...FRAME, palette: ["minecraft:dirt"], columns })).toThrow();
});
