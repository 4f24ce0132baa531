import { expect, test } from "vitest";
import { sha256 } from "@/lib/platform/base/tokens";
import { SIDES } from "./anchors";
import { cellArea, isInside } from "./grid";
import { REALMS } from "./realms";
import { anchorBlocks, ARRIVAL, CHEST, givenBlocks, STARTERS } from "./starter";

const LAYOUT = { cellSide: 112, gap: 48, surfaceY: 64 };
const CELL = { column: -1, row: 0 };

const blockAt = (realm, { x, y, z }) =>
  STARTERS[realm].find((block) => block.x === x && block.y === y && block.z === z);

test("the given blocks are a stored format, and must not change", () => {
  const given = REALMS.map((realm) => givenBlocks(LAYOUT, CELL, realm));
  expect(sha256(JSON.stringify(given)).slice(0, 16)).toBe("7620b7a1e71d12f1");
});

test("each leaf has its true distance from the trunk, so it decays only once that is cut", () => {
  const distanceOf = (block) =>
    block?.name.endsWith("log") ? 0 : Number(/distance=(\d)/.exec(block?.state)?.[1] ?? 7);
  const leaves = STARTERS.sky.filter(({ name }) => name.endsWith("leaves"));
  expect(leaves.length).toBeGreaterThan(50);
  for (const leaf of leaves) {
    const beside = ["x", "y", "z"].flatMap((axis) =>
      [-1, 1].map((by) => blockAt("sky", { ...leaf, [axis]: leaf[axis] + by })),
    );
    expect(leaf.state).toBe(
      `[distance=${Math.min(...beside.map(distanceOf)) + 1},persistent=false]`,
    );
  }
});

test("the arrival and the chest have a floor and room, and anchors stay in their cell", () => {
  for (const [realm, spot] of [...REALMS.map((realm) => [realm, ARRIVAL]), ["sky", CHEST]]) {
    const column = [-1, 0, 1].map((up) => Boolean(blockAt(realm, { ...spot, y: spot.y + up })));
    expect(column).toEqual([true, false, false]);
  }
  const anchors = SIDES.flatMap((side) => anchorBlocks(LAYOUT, CELL, side));
  expect(anchors.filter((block) => !isInside(cellArea(LAYOUT, CELL), block))).toEqual([]);
});
