import { expect, test } from "vitest";
import { catalogOf } from "@/test/configs";
import { drawBackdrop } from "./draw/backdrop";
import { pictureOf } from "./pictures";
import { BACKDROPS } from "./theme";
import { vistaOf } from "./vistas";

const fingerprint = (picture) => Buffer.from(picture.data).toString("base64");

test.each([...BACKDROPS, "pirates", "constructor"])(
  "four cards in a row have four different views of %s",
  (theme) => {
    const views = [7, 8, 9, 10].map((number) => drawBackdrop(theme, vistaOf(theme, [], number)));
    expect(new Set(views.map(fingerprint)).size).toBe(4);
  },
);

test("a creature stands in its habitat, if its collection's backdrop has it", () => {
  expect([1, 2].map((number) => vistaOf("meadow", ["camel"], number))).toEqual([
    "desert",
    "desert",
  ]);
  expect(vistaOf("ocean", ["camel"], 1)).toBeUndefined();
});

test("an upload keeps the main view, as a holo too", () => {
  const catalog = catalogOf({ groups: "nature: {}", cards: "camel: { group: nature }" });
  const vistas = () => ["card:camel", "holo:camel"].map((one) => pictureOf(catalog, one).vista);
  expect(vistas()).toEqual(["desert", "desert"]);
  catalog.cards.get("camel").art = "an upload";
  expect(vistas()).toEqual([undefined, undefined]);
});
