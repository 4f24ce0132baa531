import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { anchorsBetween } from "@/lib/modules/skyblock/world/anchors";
import { zoneArea } from "@/lib/modules/skyblock/world/grid";
import { bridgeOf, holdingsOf, islandOf } from "@/test/skyblock-holdings";
import { recordsOf } from "./records";

const ANN = "80000000-8000-0000-8000-000080000000";
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
/** RCON's 1,446 bytes, less the command around a record. */
const ROOM = 1446 - 100;

const chunks = (min, max) => fc.integer({ min, max }).map((count) => count * 16);
const place = fc.integer({ min: -50_000, max: 50_000 });
const share = fc.double({ min: 0, max: 1, noNaN: true });

/** An island that is linked to its four neighbours, on any grid that the settings allow. */
const crossroads = fc
  .tuple(chunks(3, 16), chunks(1, 16), place, place, share, share, fc.boolean())
  .map(([cellSide, gap, column, row, own, far, isValidated]) => {
    const sideOf = (part) => 16 + 2 * Math.floor((part * (cellSide - 18)) / 2);
    const neighbours = STEPS.map(([east, south], index) =>
      islandOf(index + 1, column + east, row + south, [], { zoneSide: sideOf(far) }),
    );
    const island = islandOf(2 ** 31 - 1, column, row, [ANN], { zoneSide: sideOf(own) });
    const status = isValidated ? "validated" : "site";
    const holdings = holdingsOf({
      rules: { layout: { cellSide, gap, surfaceY: 64 }, corridorWidth: 15 },
      islands: [island, ...neighbours],
      bridges: neighbours.map(({ id }) => bridgeOf(id, island.id, id, status)),
    });
    return { holdings, island, neighbours, isValidated };
  });

const readSnbt = (text) => parse(text.replaceAll(":", ": "));

/** The least distance between a player who stands in these blocks and a block of the area. */
function distance({ x, z }, { minX, minZ, maxX, maxZ }) {
  const along = (range, min, max) => {
    const [from, to] = range.split("..").map(Number);
    return Math.max(0, min - (to + 1), from - (max + 1));
  };
  return Math.hypot(along(x, minX, maxX), along(z, minZ, maxZ));
}

test("on any grid, records fit in a command, and a builder reaches the span but no neighbour", () => {
  fc.assert(
    fc.property(crossroads, ({ holdings, island, neighbours, isValidated }) => {
      const { layout } = holdings.rules;
      const records = recordsOf(holdings, { fell: '"\\😀'.repeat(500) });
      for (const [key, value] of records) expect(Buffer.byteLength(key + value)).toBeLessThan(ROOM);
      const { zone, corridors } = readSnbt(records.get(`island_${island.id}`));
      neighbours.forEach(({ cell, zoneSide }, index) => {
        // A block is placed against one that is up to 4.5 away.
        for (const area of [zone, ...corridors])
          expect(distance(area, zoneArea(layout, cell, zoneSide))).toBeGreaterThan(5.5);
        const { x, z } = anchorsBetween(layout, island.cell, cell)[isValidated ? 0 : 1];
        const anchor = { minX: x, maxX: x, minZ: z, maxZ: z };
        expect(distance(corridors[index], anchor)).toBeLessThanOrEqual(5);
      });
    }),
    { seed: 21, numRuns: 150 },
  );
});
