import sharp from "sharp";
import { expect, test } from "vitest";
import { toRaster } from "@/lib/core/art/raster";
import { createSkyWorld } from "@/test/skyblock";
import { askValidation, openSite } from "../bridges/commands";
import { reportScans } from "../link/scans";
import { centreOf } from "../world/grid";
import { packSurface } from "../world/surface";
import { drawInPerspective } from "./draw-in-perspective";
import { aroundBridge } from "./framing";
import { loadPlan } from "./load-plan";
import { pictureNamed } from "./pictures";
import { searchIsland } from "./residents";

const LAYOUT = { cellSide: 112, gap: 48, surfaceY: 64 };
const one = (block, y = 64) => ({ block: `minecraft:${block}`, topY: y, bottomY: y });

/** The strongest of red, green and blue in a pixel. */
function hueAt({ data, width }, x, y) {
  const [red, green, blue, alpha] = data.subarray((y * width + x) * 4);
  if (alpha === 0) return "void";
  return ["red", "green", "blue"][[red, green, blue].indexOf(Math.max(red, green, blue))];
}

test("in perspective, a block hides the one behind it, and an overhang hides nothing under it", () => {
  const area = { minX: 0, minZ: 0, maxX: 1, maxZ: 1 };
  const draw = (columns) =>
    drawInPerspective(
      packSurface({ minX: 0, minZ: 0, width: 3, depth: 3 }, (x, z) => columns[`${x} ${z}`] ?? []),
      area,
      { width: 60, height: 60 },
    );
  const middleOf = (raster) => hueAt(raster, raster.width / 2, Math.floor(raster.height / 2));
  expect(middleOf(draw({ "0 0": [one("red_wool")], "1 1": [one("blue_wool", 65)] }))).toBe("blue");
  expect(middleOf(draw({ "0 0": [one("red_wool", 70), one("blue_wool")] }))).toBe("void");
  expect(middleOf(draw({ "0 0": [one("red_wool")], "2 2": [one("blue_wool", 66)] }))).toBe("red");
  expect(middleOf(draw({ "0 0": [one("barrier")] }))).toBe("void");
});

test("the map has each block at its place, and follows scans, faults and deletions", async () => {
  const world = await createSkyWorld();
  const anchored = { anchors: "placed", level: 15 };
  const ann = await world.found("Ann", "scarlet", anchored);
  const bob = await world.found("Bob", "azure", anchored);
  const centre = centreOf(LAYOUT, { column: -1, row: -1 });
  async function scan(block) {
    const surface = packSurface({ minX: -144, minZ: -144, width: 112, depth: 112 }, (x, z) =>
      x === centre.x && z === centre.z ? [one(block)] : [],
    );
    const found = { result: "counted", island: ann.island, zoneSide: 28, scanRequest: 0, surface };
    const scans = [{ ...found, counts: {}, savedAt: world.now().toISOString() }];
    await reportScans(world, world.server, { scans });
  }
  async function hueOnMap(x, z) {
    const { sheets } = await loadPlan(world.db, world.now());
    const sheet = sheets.find(({ minX, side }) => x >= minX && x < minX + side);
    const picture = await pictureNamed(world.db, `sheet_${sheet.column}_${sheet.row}.png`);
    return hueAt(await toRaster(sharp(picture.bytes)), x - sheet.minX, z - sheet.minZ);
  }

  await scan("red_wool");
  expect(await hueOnMap(centre.x, centre.z)).toBe("red");
  expect(await hueOnMap(centre.x + 1, centre.z)).toBe("void");
  await scan("blue_wool");
  expect(await hueOnMap(centre.x, centre.z)).toBe("blue");

  const { bridge } = await world.act(ann.player, openSite, { island: bob.island });
  const deck = packSurface({ minX: -40, minZ: -92, width: 64, depth: 9 }, (x) =>
    x === 3 ? [] : [one("lime_wool")],
  );
  const verdict = { result: "hole", at: { x: 3, y: 64, z: -88 } };
  await world.act(ann.player, askValidation, {});
  await world.report({ type: "deck", bridge, attempt: 1, verdict, surface: deck });
  const across = await Promise.all([-32, 2, 3, 15].map((x) => hueOnMap(x, -88)));
  expect(across).toEqual(["green", "green", "void", "green"]);
  const { minX, maxX } = aroundBridge(await loadPlan(world.db, world.now()), bridge);
  expect((minX + maxX) / 2).toBe(3);

  const names = new Map([[bob.island, "Île d’Anne"]]);
  const search = (text) => searchIsland(world.db, names, text);
  expect(await Promise.all(["ann", "ile", "Zed"].map(search))).toEqual([
    ann.island,
    bob.island,
    undefined,
  ]);

  expect(await pictureNamed(world.db, `island_${ann.island}_small.webp`)).toBeDefined();
  await world.act(ann.player, "deleteIsland", { island: ann.island, confirmation: "Ann" });
  expect(await loadPlan(world.db, world.now())).toMatchObject({ bridges: [], sheets: [] });
  for (const file of ["island_99_large.webp", "bridge_9999999999.png", "sheet_7_7.png", "a.png"])
    expect(await pictureNamed(world.db, file)).toBeUndefined();
});
