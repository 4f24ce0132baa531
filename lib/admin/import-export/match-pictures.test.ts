import { describe, expect, test } from "vitest";
import { catalogOf, TINY_TEXTS } from "@/test/configs";
import { itemsFile, zipUpload } from "@/test/uploads";
import { extractFiles } from "./extract-files";
import { readItems } from "./itemsadder/read-items";
import { textureFinder } from "./itemsadder/textures";
import { matchPictures } from "./match-pictures";

/** Maps each place for a picture to the path of the matched file, or to why none matched. */
async function match(files, itemsadder = "tcg:porky") {
  const cards = `pig: { group: farm, itemsadder: "${itemsadder}" }`;
  const catalog = catalogOf({ ...TINY_TEXTS, cards, boosters: "big: { cards: 3 }" });
  const sources = await extractFiles(zipUpload(files));
  const { items, itemFiles } = await readItems(sources);
  const images = sources.filter(({ path }) => /\.(png|jpg)$/i.test(path));
  const { textureOf } = textureFinder(sources, itemFiles);
  const { matched, skipped } = await matchPictures(catalog, images, items, textureOf);
  return Object.fromEntries([
    ...matched.map(({ place, image }) => [
      `${place.id}.${place.key}`,
      image.path.replace("upload.zip/", ""),
    ]),
    ...skipped.map(({ subject, reason }) => [subject, reason]),
  ]);
}

const PORKY = itemsFile({ porky: "resource: { generate: true, textures: [item/a.png] }" });

describe.each(["", "cards/", "plugins/ItemsAdder/contents/cards/"])("a pack in %j", (root) => {
  test.each([
    "",
    "resourcepack/assets/tcg/",
    "resourcepack/tcg/",
    "assets/tcg/",
    "tcg/",
    "resource_pack/assets/tcg/",
  ])("may keep its textures in %j", async (layout) => {
    const texture = `${root}${layout}textures/item/a.png`;
    const decoy = `${root}assets/other/textures/item/a.png`;
    for (const path of ["items.yml", "configs/sets/farm.yml"])
      expect(await match({ [root + path]: PORKY, [texture]: "", [decoy]: "" })).toEqual({
        "pig.art": texture,
      });
  });
});

test("a pack may be in an older ItemsAdder's data folder", async () => {
  const texture = "ItemsAdder/data/resource_pack/assets/tcg/textures/item/a.png";
  const files = { "ItemsAdder/data/items_packs/tcg/cards.yml": PORKY, [texture]: "" };
  expect(await match(files)).toEqual({ "pig.art": texture });
});

test.each([
  "resource: { textures: [item/a, item/b] }",
  "resource: { texture: 'tcg:item/A.png' }",
  "resource: { generate: false, model_path: item/flat }",
  "resource: { model_path: item/child }",
  "resource: { model_path: item/cube }",
  "graphics: { texture: item/a }",
  "graphics: { textures: { pulling: item/b, normal: item/a } }",
  "graphics: { icon: item/a, model: item/gone }",
  "graphics: { models: { normal: item/flat } }",
  "item_model: tcg:porky",
  "variant_of: base",
])("an item's texture is found through %s", async (porky) => {
  const base = "template: true, graphics: { texture: item/a }";
  const files = {
    "configs/a.yml": itemsFile({ porky, base }),
    "textures/item/a.png": "",
    "textures/item/b.png": "",
    "models/item/flat.json": '{"textures": {"layer1": "tcg:item/b", "layer0": "tcg:item/a"}}',
    "models/item/child.json": '\ufeff{"parent": "tcg:item/flat"}',
    "models/item/cube.json":
      '{"textures": {"particle": "item/b", "up": "#1", "0": "block/dirt", "1": "item/a"}}',
    "items/porky.json": '{"model": {"type": "minecraft:model", "model": "tcg:item/flat"}}',
  };
  expect(await match(files)).toEqual({ "pig.art": "textures/item/a.png" });
});

test("a texture may belong to another pack", async () => {
  const files = {
    "contents/a/configs/a.yml": itemsFile({ porky: "graphics: { texture: 'lib:a' }" }),
    "contents/a/textures/a.png": "",
    "contents/b/configs/b.yml": itemsFile({ other: "" }, "lib"),
    "contents/b/textures/a.png": "",
  };
  expect(await match(files)).toEqual({ "pig.art": "contents/b/textures/a.png" });
});

test("a holo, a pack and a booster take the item or the file of their name", async () => {
  const items = { porky: "graphics: { texture: a }", porky_holo: "graphics: { texture: b }" };
  const files = {
    "a.yml": itemsFile({ ...items, farm_pack: "graphics: { texture: c }" }),
    ...Object.fromEntries(["a", "b", "c"].map((name) => [`textures/${name}.png`, ""])),
    "photos/Big.JPG": "",
  };
  expect(await match(files, "porky")).toEqual({
    "pig.art": "textures/a.png",
    "pig.holo_art": "textures/b.png",
    "farm.art": "textures/c.png",
    "big.art": "photos/Big.JPG",
  });
});

test.each([
  ["missing_texture", { "a.yml": PORKY }],
  ["missing_texture", { "a.yml": itemsFile({ porky: "variant_of: porky" }) }],
  [
    "missing_texture",
    { "a.yml": itemsFile({ porky: "graphics: { model: a }" }), "models/a.json": '{"parent":"a"}' },
  ],
  ["unknown_item", { "a.yml": itemsFile({ porky: "template: true", other: "" }) }],
  ["ambiguous_item", { "a.yml": PORKY, "b.yml": itemsFile({ porky: "" }, "other") }],
  ["ambiguous_image", { "a/pig.png": "", "b/pig.jpg": "" }],
])("a card with no picture is reported: %s (%#)", async (reason, files) => {
  expect(await match(files, "porky")).toEqual({ pig: reason });
});
