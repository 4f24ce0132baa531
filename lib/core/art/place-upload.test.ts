import { expect, test } from "vitest";
import { ART_PATTERN, artReference, cropOf } from "@/lib/content/catalog/art-reference";
import { fittingZoom, placeOf } from "./crop";
import { BORDER } from "./draw/card";
import { SEAM_HEIGHT } from "./draw/foil";
import { CARD_HEIGHT, CARD_WIDTH } from "./draw/frame";
import { SCENE_HEIGHT, SCENE_WIDTH } from "./draw/scenes/scenery";
import { placeUpload } from "./place-upload";

const HASH = `p${"0".repeat(24)}`;
const CARD = { of: "card", rarity: "COMMON", theme: "meadow", subjects: [], seed: "", holo: false };
const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];

/** A landscape in three upright bands. */
const FLAG = {
  width: 90,
  height: 30,
  data: Uint8Array.from(
    Array.from({ length: 2700 }, (_, at) => [RED, GREEN, BLUE][Math.floor((at % 90) / 30)]).flat(),
  ),
};

async function coloursAcross(crop) {
  const { data } = await placeUpload(CARD, artReference(HASH, true, crop), FLAG, 4);
  const at = (x) => (25 * 4 * CARD_WIDTH * 4 + x * 4) * 4;
  return [8, 22, 36].map((x) => [...data.subarray(at(x), at(x) + 4)]);
}

test("a crop chooses the part of an upload that shows, and without one its middle does", async () => {
  expect(await coloursAcross()).toEqual([GREEN, GREEN, GREEN]);
  expect(await coloursAcross({ x: 0, y: 50, zoom: 100 })).toEqual([RED, RED, RED]);
  expect(await coloursAcross({ x: 100, y: 0, zoom: 400 })).toEqual([BLUE, BLUE, BLUE]);
  const zoom = fittingZoom(FLAG, placeOf(CARD, artReference(HASH, true)));
  expect(await coloursAcross({ x: 50, y: 50, zoom })).toEqual([RED, GREEN, BLUE]);
  await expect(coloursAcross({ x: 100, y: 100, zoom: 1 })).resolves.toHaveLength(3);
});

test("a crop is written in the art key, within its limits", () => {
  const crop = { x: 0, y: 100, zoom: 400 };
  expect(cropOf(artReference(HASH, false, crop))).toEqual(crop);
  const isValid = (ending) => ART_PATTERN.test(HASH + ending);
  expect(["", "-framed", "-framed-x5y50z28"].every(isValid)).toBe(true);
  expect(["-x101y0z100", "-x0y0z0", "-x0y0z401", "-x0y0"].some(isValid)).toBe(false);
});

test("the places that the editor crops to are those that the site draws", () => {
  expect([
    placeOf(CARD, HASH),
    placeOf(CARD, "-framed"),
    placeOf({ of: "pack" }, "-framed"),
  ]).toMatchObject([
    { width: CARD_WIDTH, height: CARD_HEIGHT },
    { left: BORDER, top: BORDER, width: SCENE_WIDTH, height: SCENE_HEIGHT },
    { top: SEAM_HEIGHT, height: CARD_HEIGHT - 2 * SEAM_HEIGHT },
  ]);
});
