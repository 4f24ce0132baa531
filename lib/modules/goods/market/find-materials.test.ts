import { expect, test } from "vitest";
import { nearestMaterials, searchMaterials } from "./find-materials";

const found = (query, locale) => searchMaterials(query, locale).map(({ id }) => id);

test("a material is found in either language, the likeliest first", () => {
  expect(found({ q: "BLE " }, "en")).toContain("wheat");
  expect(found({ q: "wheat" }, "fr")).toEqual(["wheat", "wheat_seeds"]);
  const iron = found({ q: "fer" }, "fr");
  expect(iron[0]).toBe("iron_ingot");
  expect(iron.indexOf("fern")).toBeGreaterThan(iron.indexOf("iron_horse_armor"));
  expect(found({ q: "fer", category: "weapons" }, "fr")).not.toContain("iron_ingot");
});

test("only a search that names no material gets suggestions", () => {
  expect(nearestMaterials("diamnt", "fr")[0]).toBe("Diamant");
  expect(nearestMaterials("diamant", "en")).toEqual([]);
});
