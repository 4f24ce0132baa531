import { expect, test } from "vitest";
import { MODULES } from "@/lib/modules";
import { installManifests } from "@/lib/platform/base/manifests";
import { formatSum } from "@/lib/platform/i18n/numbers";
import { DATA_VERSION } from "@/test/goods";
import { named, SAMPLES } from "@/test/goods-samples";
import { plainStack, readStack } from "../stack";
import { nameOf, noteOf } from "./summary";

installManifests(MODULES);

async function wordsFor(item, locale = "en") {
  const { look } = await (typeof item === "string"
    ? plainStack(item)
    : readStack(item, DATA_VERSION));
  return [nameOf(look, locale), noteOf(look, locale)];
}

test.each([
  ["wheat", "Wheat", undefined],
  ["diamond_pickaxe", "Diamond Pickaxe", undefined],
  ["shulker_box", "Shulker Box", "Empty"],
  ["fastPickaxe", "Diamond Pickaxe", "Efficiency V"],
  ["wornPickaxe", "Diamond Pickaxe", "35% durability · Efficiency V"],
  [
    "cursedPickaxe",
    "Diamond Pickaxe",
    "99% durability · Curse of Vanishing, Fortune III, Efficiency II +2",
  ],
  ["fakeDiamond", "Dirt “Diamond”", undefined],
  ["boastfulDirt", "Dirt", "Other details"],
  ["boxOfWheat", "Shulker Box", "Holds 67 × Wheat"],
  ["boxOfFakes", "Shulker Box", "Holds 2 stacks"],
])("%s cannot pass for another item", async (sample, name, note) => {
  expect(await wordsFor(SAMPLES[sample] ?? sample)).toEqual([name, note]);
});

test("a given name can neither close its quotes nor push the material out of sight", async () => {
  const [name] = await wordsFor(await named("dirt", `x” \u202eDiamond${" a".repeat(50)}`), "fr");
  expect(name).toMatch(/^Terre «\sx' Diamond[ a]+…\s»$/);
  expect(name.length).toBeLessThan(55);
});

test("one block of a cheap stack does not read as free", () => {
  expect([20 / 64, 1, 0].map((cents) => formatSum(cents, "money", "en"))).toEqual([
    "0.0031",
    "0.01",
    "0.00",
  ]);
});
