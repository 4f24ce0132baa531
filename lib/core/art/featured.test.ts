import { expect, test } from "vitest";
import { loadConfigFolder } from "@/lib/content/config/read-folder";
import { drawPicture, subjectOf } from "./draw-picture";
import { pictureOf } from "./pictures";

const { catalog: shipped } = await loadConfigFolder("config");
const { catalog: small } = await loadConfigFolder("test/fixtures/small");

const creaturesOf = (catalog) =>
  [...catalog.boosters.values()].map(({ asset }) => subjectOf(pictureOf(catalog, asset)));

const withShop = (catalog, shop) => ({
  ...catalog,
  settings: { ...catalog.settings, shop: { ...catalog.settings.shop, ...shop } },
});

test("each shipped booster features a creature of its own", () => {
  expect(creaturesOf(shipped)).toEqual(["fox", "panda", "sniffer", "wither", "witch"]);
  const picture = pictureOf(shipped, "booster:booster_3");
  expect(drawPicture(picture).data).not.toEqual(drawPicture({ ...picture, subjects: [] }).data);
});

test("a wrapper shows no card that is secret, or that the shop does not show", () => {
  const subjects = pictureOf(small, "booster:booster_5").subjects.join();
  expect(subjects).toContain("ender_dragon");
  expect(subjects).not.toContain("mooshroom");
  expect(pictureOf(small, "booster:booster_halloween").subjects.join()).not.toContain("lantern");
  expect(creaturesOf(withShop(small, { allow_undiscovered: false }))).toEqual([null, null]);
  const card_price = { COMMON: 10, RARE: 0, EPIC: 0, LEGENDARY: 0 };
  expect(creaturesOf(withShop(small, { card_price }))).toEqual(["pig", "pig"]);
});
