import { crc32 } from "node:zlib";
import sharp from "sharp";
import { expect, test } from "vitest";
import { pixels, png } from "@/test/uploads";
import { refusal } from "@/test/world";
import { readImage } from "./read-image";

const CLEAR = { r: 9, g: 9, b: 9, alpha: 0 };
const BLANK = { width: 9, height: 9, channels: 4, background: CLEAR };

const sizeOf = async (image) => {
  const { width, height } = await sharp(image.png).metadata();
  return [width, height];
};

test.each([
  ["lossless WebP", (image) => image.webp({ lossless: true })],
  ["a GIF", (image) => image.gif({ dither: 0, effort: 10 })],
  ["an interlaced PNG", (image) => image.png({ progressive: true })],
  ["a PNG with no alpha", (image) => image.removeAlpha().png()],
  ["a 16-bit PNG", (image) => image.toColourspace("rgb16").png()],
  ["a PNG with a comment", (image) => image.withExif({ IFD0: { Artist: "Alice" } }).png()],
  ["enlarged 10 times", (image) => image.resize(40, 40, { kernel: "nearest" }).png()],
  ["with a clear margin", (image) => image.extend({ left: 3, top: 5, background: CLEAR }).png()],
])("pixel art saved as %s is the same picture", async (_, save) => {
  const saved = await save(pixels(1, 4, 4)).toBuffer();
  expect(await readImage(saved)).toEqual(await readImage(await png(1, 4, 4)));
});

test("nothing but the pixels is kept", async () => {
  const tagged = pixels(1).withExif({ IFD0: { Artist: "Alice" } });
  const upload = Buffer.concat([await tagged.png().toBuffer(), Buffer.from("<script>")]);
  expect(upload.toString("latin1")).toMatch(/Alice.*<script>/s);
  expect((await readImage(upload)).png.toString("latin1")).not.toMatch(/Alice|<script>/);
});

test("a photo is turned upright, reduced, and keeps its name when read again", async () => {
  const photo = pixels(1, 1200, 900).withMetadata({ orientation: 6 }).jpeg();
  const image = await readImage(await photo.toBuffer());
  expect(await sizeOf(image)).toEqual([360, 480]);
  expect(image.hash).toMatch(/^s/);
  expect((await readImage(image.png)).hash).toBe(image.hash);
});

test("a picture with a card's shape is a whole card, and any other is framed", async () => {
  expect((await readImage(await png(1, 44, 60))).art).toMatch(/^p[0-9a-f]{24}$/);
  expect((await readImage(await png(1, 16, 16))).art).toMatch(/^p[0-9a-f]{24}-framed$/);
});

test.each([
  [{}, [16, 16]],
  [{ height: 24 }, [16, 24]],
  [{ width: 99, height: 99 }, [16, 48]],
])("an animation with the frame %j gives its first frame", async (frame, size) => {
  expect(await readImage(await png(1, 16, 48), frame)).toEqual(
    await readImage(await png(1, ...size)),
  );
});

test.each([
  ["an empty file", () => Buffer.alloc(0)],
  ["an SVG", () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')],
  ["a TIFF", () => pixels(1).tiff().toBuffer()],
  ["a PNG cut short", async () => (await png(1, 99, 99)).subarray(0, -80)],
  ["a blank picture", () => sharp({ create: BLANK }).png().toBuffer()],
])("%s is refused", async (_, make) => {
  await expect(readImage(await make())).rejects.toEqual(refusal("invalid_image"));
});

test("too many bytes or pixels are refused before decoding", async () => {
  const vast = await png(1);
  vast.writeUInt32BE(30_000, 16);
  vast.writeUInt32BE(30_000, 20);
  vast.writeUInt32BE(crc32(vast.subarray(12, 29)), 29);
  const heavy = Buffer.concat([await png(1), Buffer.alloc(8 * 1024 * 1024)]);
  for (const bytes of [vast, heavy])
    await expect(readImage(bytes)).rejects.toEqual(refusal("image_too_large"));
});

test("a side may have 16,384 pixels and no more, even in an animation's strip", async () => {
  expect(await sizeOf(await readImage(await png(1, 16_384, 1)))).toEqual([480, 1]);
  for (const [size, frame] of [[[16_385, 1]], [[1, 16_385]], [[2, 16_386], {}]])
    await expect(readImage(await png(1, ...size), frame)).rejects.toEqual(
      refusal("image_too_large"),
    );
});
