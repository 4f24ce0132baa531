import sharp from "sharp";
import { expect, test } from "vitest";
import { VANILLA_ITEMS } from "@/lib/contracts/minecraft/ids/vanilla";
import {
  itemAddress,
  readItemFile,
  type PictureOptions,
} from "@/lib/contracts/minecraft/items/picture-address";
import { SURFACES } from "./draw-block";
import { drawItem } from "./draw-item";
import { rowsOf } from "./draw-sprite";
import { inksOf } from "./inks";
import { lookOf, SPRITES } from "./look-of";
import { toSvg } from "./to-svg";

/** What the site would draw at an item's address. */
function pictureOf(id: string, options?: PictureOptions) {
  const file = readItemFile(itemAddress(id, options).replace("/art/", ""));
  if (!file) throw new Error(`The address of ${id} cannot be read back.`);
  return drawItem(file.name, file);
}

const svgOf = (id: string, options?: PictureOptions) => toSvg(pictureOf(id, options));

const LOOKS = [...VANILLA_ITEMS, "chain"].map((id) => ({ id, ...lookOf(id) }));

test("every vanilla item has a drawing and a colour that were chosen for it", () => {
  expect(LOOKS.filter(({ isGuess, art }) => isGuess || !art).map(({ id }) => id)).toEqual([]);
});

test("the rules and the drawings agree, and no drawing is left unused", () => {
  const layers = LOOKS.flatMap(({ form, art }) => (form ? art.split(/[/+]/) : []));
  expect(new Set(layers)).toEqual(new Set(SURFACES.keys()));
  const used = new Set(LOOKS.map(({ art }) => art));
  expect([...SPRITES].flatMap(([name, art]) => (used.has(art) ? [] : name))).toEqual(["parcel"]);
});

test("every sprite fits in 16 pixels and uses known inks", () => {
  const row = new RegExp(`^[.${Object.keys(inksOf(0)).join("")}]{1,16}$`);
  const fits = (rows: string[]) => rows.length <= 16 && rows.every((one) => row.test(one));
  expect([...SPRITES].flatMap(([name, art]) => (fits(rowsOf(art)) ? [] : name))).toEqual([]);
});

test("the SVG shows exactly the pixels that were drawn", async () => {
  const picture = pictureOf("minecraft:oak_stairs", { wear: 0.5 });
  const shown = await sharp(Buffer.from(toSvg(picture)))
    .ensureAlpha()
    .raw()
    .toBuffer();
  expect(shown.equals(picture.data)).toBe(true);
});

test("a tint, a glint and the slightest wear each show", () => {
  const options = [
    {},
    { tint: 0 },
    { tint: 0xff0000 },
    { glint: true },
    { wear: 0.001 },
    { wear: 9 },
  ];
  expect(new Set(options.map((one) => svgOf("leather_boots", one))).size).toBe(options.length);
  expect(svgOf("enchanted_book")).toBe(svgOf("enchanted_book", { glint: true }));
});

test("a tag looks like one of its members, and a mod's item like what its words say", () => {
  expect(svgOf("#minecraft:logs")).toBe(svgOf("oak_log"));
  expect(svgOf("#beds")).toBe(svgOf("red_bed"));
  expect(lookOf("ruby_sword").art).toBe(SPRITES.get("sword"));
  expect(lookOf("ruby").art).toBe(SPRITES.get("parcel"));
});

test.each(["", "constructor", "a:../b c?<é>", "x".repeat(500)])(
  "odd id number %# has a picture",
  (id) => {
    expect(svgOf(id, { tint: -1, wear: Number.NaN })).toContain("<path");
  },
);
