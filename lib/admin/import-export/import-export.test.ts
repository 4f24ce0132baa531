import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { strFromU8, unzipSync } from "fflate";
import sharp from "sharp";
import { expect, test } from "vitest";
import { catalogAssets, findCard } from "@/lib/content/catalog/catalog";
import { liveCatalog } from "@/lib/content/config/versions";
import { itemModelOf } from "@/lib/contracts/minecraft/item-model";
import { storedHashes } from "@/lib/core/art/images";
import { DETAILED_SIDE, readImage } from "@/lib/core/art/read-image";
import { OPERATOR } from "@/lib/platform/base/actor";
import { splitItem } from "@/lib/platform/base/asset";
import { SMALL_TEXTS } from "@/test/configs";
import { itemsFile, png, zipUpload } from "@/test/uploads";
import { createWorld, refusal } from "@/test/world";
import { exportConfig } from "./export-config";
import { importFiles } from "./import-files";
import { buildResourcePack } from "./resource-pack";

const artOf = async (...picture) => (await readImage(await png(...picture))).art;

const importInto = (world, uploads, draft = {}) => importFiles(world, OPERATOR, { draft, uploads });

const exportOf = async (world, files) => buffer(await exportConfig(world, OPERATOR, files));

const textsOf = ({ files }) => Object.fromEntries(files.map(({ name, text }) => [name, text]));

const withArt = (art) => SMALL_TEXTS.cards.replace("entity: PIG", `art: ${art}`);

test("a plugins folder gives its config and pictures, and accounts for every other file", async () => {
  const world = await createWorld();
  const pack = "plugins/ItemsAdder/contents/tcg";
  const cards = withArt(await artOf(9));
  const report = await importInto(
    world,
    zipUpload({
      "plugins/TCG/cards.yml": cards,
      "plugins/TCG/data.db": "SQLite",
      "plugins/ItemsAdder/config.yml": "resource-pack: {}",
      [`${pack}/configs/cards.yml`]: itemsFile({
        nature_pig: "graphics: { texture: pig }",
        nature_cow: "graphics: { texture: cow }",
      }),
      [`${pack}/configs/broken.yml`]: itemsFile({ a: "b: [" }),
      [`${pack}/textures/pig.png`]: await png(1, 16, 64),
      [`${pack}/textures/pig.png.mcmeta`]: '{"animation": {"frametime": 2}}',
      [`${pack}/textures/cow.png`]: "not a picture",
      [`${pack}/textures/sword.png`]: await png(2),
    }),
    { ...SMALL_TEXTS, cards: "" },
  );
  expect(textsOf(report)).toEqual({ cards });
  expect(report.pictures).toMatchObject([
    { file: "cards", id: "nature_pig", key: "art", art: await artOf(1), replaces: await artOf(9) },
  ]);
  expect(report.skipped.map(({ subject, reason }) => [subject.split("/").at(-1), reason])).toEqual([
    ["config.yml", "other_folder"],
    ["broken.yml", "invalid_yaml"],
    ["cow.png", "invalid_image"],
    ["sword.png", "unmatched_image"],
    ["data.db", "unknown_file"],
  ]);
  expect((await storedHashes(world.db)).size).toBe(1);
  expect((await liveCatalog(world.db)).cards.get("nature_pig").art).toBeUndefined();
});

test("pictures that come alone and match nothing are stored, to become cards", async () => {
  const world = await createWorld();
  const upload = zipUpload({
    "nature_pig.png": await png(1),
    "sea/cod.png": await png(2),
    "sea/eel.png": "not a picture",
    "sea/ray.svg": "",
  });
  expect(await importInto(world, upload, SMALL_TEXTS)).toMatchObject({
    pictures: [{ id: "nature_pig" }],
    loose: [{ path: "upload.zip/sea/cod.png", art: await artOf(2) }],
    skipped: [{ reason: "invalid_image" }, { reason: "invalid_image" }],
  });

  const detailed = await readImage(await png(1, 1200, 700), undefined, DETAILED_SIDE);
  const exported = [{ path: `art/${detailed.hash}.png`, bytes: detailed.png }];
  const draft = { ...SMALL_TEXTS, cards: withArt(`${detailed.art}-x0y50z100`) };
  expect(await importInto(world, exported, draft)).toMatchObject({ restored: 1, skipped: [] });
});

test("an export imports on another site with every comment and picture", async () => {
  const [here, there] = [await createWorld(), await createWorld()];
  const photo = { path: "nature_pig.png", bytes: await png(1, 900, 700) };
  const [{ art }] = (await importInto(here, [photo], SMALL_TEXTS)).pictures;
  const files = { ...SMALL_TEXTS, cards: withArt(art), messages: "unfinished: [" };
  const bytes = await exportOf(here, files);

  const report = await importInto(there, [{ path: "export.zip", bytes }]);
  expect(report).toMatchObject({ pictures: [], restored: 1, skipped: [] });
  expect(textsOf(report)).toEqual(files);
  expect(await exportOf(there, files)).toEqual(bytes);

  const [picture] = Object.keys(unzipSync(bytes)).filter((path) => path.startsWith("art/"));
  const retouched = await importInto(there, zipUpload({ [picture]: await png(2) }), files);
  expect(retouched).toMatchObject({ restored: 0, skipped: [{ reason: "altered_image" }] });
});

test("a file reads alike in each of Notepad's encodings, and leaves as it came until edited", async () => {
  const world = await createWorld();
  const text = SMALL_TEXTS.cards.replaceAll("\n", "\r\n");
  const exported = async (cards) =>
    Buffer.from(unzipSync(await exportOf(world, { cards }))["cards.yml"]);
  for (const bytes of [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(text, "latin1"),
    Buffer.from(text),
  ]) {
    expect(textsOf(await importInto(world, [{ path: "cards.yml", bytes }]))).toEqual({
      cards: text,
    });
    expect(await exported(text)).toEqual(bytes);
    expect((await exported(`${text}# é`)).toString()).toBe(`${text}# é`);
  }
});

test("the resource pack leads from each item's model to a texture, and names no secret", async () => {
  const world = await createWorld();
  const upload = { path: "nature_pig.png", bytes: await png(7, 44, 60) };
  const [{ art }] = (await importInto(world, [upload], SMALL_TEXTS)).pictures;
  await world.publish({ cards: `${withArt(art)}  Nature_Pig: { group: nature, number: 9 }\n` });
  const { zip, sha1 } = await buildResourcePack(world, OPERATOR);
  const files = unzipSync(zip);
  const json = (path) => JSON.parse(strFromU8(files[path]));
  const pathOf = (folder, id, extension) => `assets/${id.replace(":", `/${folder}/`)}.${extension}`;
  function textureOf(itemModel) {
    const { type, model } = json(pathOf("items", itemModel, "json")).model;
    expect(type).toBe("minecraft:model");
    const { layer0 } = json(pathOf("models", model, "json")).textures;
    expect(layer0).toMatch(/^classeur:item\//);
    return sharp(files[pathOf("textures", layer0, "png")]);
  }

  const catalog = await liveCatalog(world.db);
  for (const asset of catalogAssets(catalog).filter(splitItem)) {
    const texture = textureOf(itemModelOf(asset, findCard(catalog, asset)?.secret));
    const { width, height } = await texture.metadata();
    expect([width % 16, height]).toEqual([0, width]);
  }
  const pig = await textureOf("classeur:card/nature_pig").png().toBuffer();
  expect((await readImage(pig)).art).toBe(art);
  expect(Object.keys(files).filter((path) => /mooshroom|[^a-z0-9_./-]/.test(path))).toEqual([]);
  expect(json("pack.mcmeta").pack).toMatchObject({
    pack_format: 46,
    supported_formats: [46, 64],
    min_format: 46,
    max_format: 97,
  });
  expect(sha1).toBe(createHash("sha1").update(zip).digest("hex"));
  world.advance(1_000_000);
  expect((await buildResourcePack(world, OPERATOR)).sha1).toBe(sha1);
});

test("only an admin imports and exports, 20 times a minute", async () => {
  const world = await createWorld();
  const staff = { kind: "account", id: "1", role: "staff" };
  for (const run of [importFiles, exportConfig, buildResourcePack])
    await expect(run(world, staff, { draft: {}, uploads: [] })).rejects.toEqual(
      refusal("forbidden"),
    );
  for (let count = 0; count < 20; count++) await exportOf(world, {});
  await expect(importInto(world, [])).rejects.toEqual(refusal("rate_limited"));
});
