import sharp from "sharp";
import { expect, test } from "vitest";
import { DAY_MS } from "@/lib/platform/base/time";
import { catalogOf, SMALL_TEXTS, TINY_TEXTS } from "@/test/configs";
import { png } from "@/test/uploads";
import { createWorld, refusal } from "@/test/world";
import { iconAddress, logoAddress } from "./brand-addresses";
import { brandPicture } from "./brand-pictures";
import { imageStore, missingImages, pruneImages, storedHashes } from "./images";
import { pictureOf } from "./pictures";
import { readImage } from "./read-image";
import { encodePicture } from "./render-picture";

const imageOf = async (...picture) => readImage(await png(...picture));

const pigWith = (keys) => catalogOf({ ...TINY_TEXTS, cards: `pig: { group: farm, ${keys} }` });

test("an upload is kept for good once published, and else for 30 days", async () => {
  const world = await createWorld();
  const [published, forgotten, renewed] = await Promise.all([1, 2, 3].map((n) => imageOf(n)));
  const store = await imageStore(world);
  for (const image of [published, forgotten, renewed]) await store(image);
  const cards = SMALL_TEXTS.cards.replace("entity: PIG", `art: ${published.art}`);
  await world.publish({ cards });
  await world.publish();

  world.advance(29 * DAY_MS);
  await pruneImages(world);
  expect((await storedHashes(world.db)).size).toBe(3);
  await store(renewed);
  world.advance(2 * DAY_MS);
  await pruneImages(world);
  expect(await storedHashes(world.db)).toEqual(new Set([published.hash, renewed.hash]));

  const full = await imageStore(world, 0);
  await full(published);
  await expect(full(forgotten)).rejects.toEqual(refusal("art_storage_full"));
});

test("a card shows its upload, and our drawing while that is missing", async () => {
  const world = await createWorld();
  const [whole, holo, small] = [
    await imageOf(1, 44, 60),
    await imageOf(2, 44, 60),
    await imageOf(3),
  ];
  const shown = (keys, asset = "card:pig") =>
    encodePicture(world.db, pictureOf(pigWith(keys), asset));
  const keys = `art: ${whole.art}`;
  expect(await missingImages(world.db, pigWith(keys))).toEqual([
    { file: "cards", id: "pig", key: "art", art: whole.art },
  ]);
  expect(await shown(keys)).toEqual({ ...(await shown("number: 1")), isStandIn: true });

  const store = await imageStore(world);
  for (const image of [whole, holo, small]) await store(image);
  expect(await missingImages(world.db, pigWith(keys))).toEqual([]);
  expect(await shown(keys)).toEqual({ bytes: whole.png, type: "image/png", isStandIn: false });
  expect((await shown(keys, "holo:pig")).bytes).not.toEqual(whole.png);
  expect((await shown(`${keys}, holo_art: ${holo.art}`, "holo:pig")).bytes).toEqual(holo.png);

  const colourAt = async (keys, left, top) =>
    sharp((await shown(keys)).bytes)
      .extract({ left, top, width: 1, height: 1 })
      .raw()
      .toBuffer();
  const [seed, across] = await colourAt(`art: ${small.art}`, 22, 24);
  expect([seed, across]).toEqual([3, 8]);
  expect(await colourAt(`art: ${small.art}`, 2, 30)).toEqual(await colourAt("number: 1", 2, 30));
});

test("a logo keeps its shape, an icon is square, and no other upload is served", async () => {
  const world = await createWorld();
  const [logo, icon, other] = [await imageOf(1, 300, 60), await imageOf(2), await imageOf(3)];
  const brandedWith = (keys) => catalogOf({ ...TINY_TEXTS, config: `web: { ${keys} }` });
  const catalog = brandedWith(`logo: ${logo.hash}, icon: ${icon.hash}`);
  const { web } = catalog.settings;
  const served = (address, from = catalog) => brandPicture(world.db, from.settings.web, address);
  const sizeAt = async (...where) => {
    const { width, height } = await sharp((await served(...where)).bytes).metadata();
    return [width, height];
  };
  expect((await missingImages(world.db, catalog)).map(({ key }) => key)).toEqual(["logo", "icon"]);
  expect(await served(logoAddress(web))).toMatchObject({ isStandIn: true });

  const store = await imageStore(world);
  for (const image of [logo, icon, other]) await store(image);
  expect(await sizeAt(logoAddress(web))).toEqual([480, 96]);
  expect(await sizeAt(iconAddress(web, "apple"))).toEqual([180, 180]);
  expect(await served(logoAddress({ logo: other.hash }))).toBeUndefined();

  const logoAlone = brandedWith(`logo: ${logo.hash}`);
  const standIn = iconAddress(logoAlone.settings.web, "tab");
  expect(standIn).not.toBe(iconAddress(web, "tab"));
  expect(await sizeAt(standIn, logoAlone)).toEqual([64, 64]);
});
