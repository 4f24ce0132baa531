import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { expect, test } from "vitest";
import { toRaster } from "@/lib/core/art/raster";
import { smallPng } from "./small-png";

test("sharp reads back every pixel", async () => {
  const raster = { data: new Uint8Array(randomBytes(5 * 3 * 4)), width: 5, height: 3 };
  expect(await toRaster(sharp(smallPng(raster)))).toEqual(raster);
});
