import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { setCurrentSite } from "@/lib/platform/site/site";
import { catalogOf } from "@/test/configs";
import { artAddress, findPicture } from "./gallery";

test("a card in a new view has a new address, and its released address still answers", () => {
  setCurrentSite({ secrets: { art: "secret" } });
  const catalog = catalogOf({ groups: "nature: {}", cards: "camel: { group: nature }" });
  const released = {
    of: "card",
    rarity: "COMMON",
    theme: "meadow",
    subjects: ["camel"],
    seed: "camel",
    holo: false,
  };
  const hash = createHmac("sha256", "secret").update(JSON.stringify([released, "camel"]));
  const file = `${hash.digest("base64url").slice(0, 16)}.png`;
  expect(findPicture(catalog, file)).toEqual(released);
  const current = artAddress(catalog, "card:camel").replace("/art/", "");
  expect(findPicture(catalog, current)).toEqual({ ...released, vista: "desert" });
});

test("a booster's released address still answers", () => {
  setCurrentSite({ secrets: { art: "secret" } });
  const catalog = catalogOf({
    groups: "nature: {}",
    cards: "camel: { group: nature }",
    boosters: "big: { collections: [nature], cards: 3 }",
  });
  const released = { of: "booster", theme: "meadow", seed: "big", cards: 3, guaranteed: null };
  const hash = createHmac("sha256", "secret").update(JSON.stringify([released, null]));
  const file = `${hash.digest("base64url").slice(0, 16)}.png`;
  expect(findPicture(catalog, file)).toMatchObject(released);
});
