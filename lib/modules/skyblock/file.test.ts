import { expect, test } from "vitest";
import { catalogOf, TINY_TEXTS } from "@/test/configs";
import { packFor } from "./config/packs";
import { DEFAULT_FILE } from "./default-file";
import { SKYBLOCK_FILE } from "./file";

const usual = SKYBLOCK_FILE.readAsWritten("");
const catalog = catalogOf(TINY_TEXTS);

const reward = (fields) => `quests: {fish: {rewards: [{${fields}}]}}`;
const off = (...types) => types.map((type) => `${type}: {enabled: false}`).join(", ");

test("the default file has every setting, and no problem", () => {
  expect(SKYBLOCK_FILE.check(DEFAULT_FILE, "en", catalog)).toEqual([]);
  expect(SKYBLOCK_FILE.readAsWritten(DEFAULT_FILE)).toEqual(usual);
  expect(Object.keys(usual).filter((key) => !DEFAULT_FILE.includes(`\n${key}:`))).toEqual([]);
});

test.each([
  ["values: {iron_blok: 5}", "warning", 'Did you mean "iron_block"?'],
  ["values: {logs: 5}", "warning", 'write "#logs"'],
  ["values:\n  stone: 1\n  #logs: 5", "warning", "This line is a comment"],
  ['values: {"#log": 5}', "error", 'Did you mean "#logs"?'],
  ['values: {"iron block": 5}', "error", "is not a block, a pattern or a tag"],
  ['values: {stone: 1, "minecraft:STONE": 2}', "error", 'the same as "stone"'],
  ['values: {"*": 2}', "error", "unlisted_value"],
  ['values: {"*_woool": 2}', "warning", "fits none"],
  ["values: {oak_stairs: 2}", "warning", "worth 0.75 at most"],
  ['values: {"#slabs": 2}', "warning", "changes nothing"],
  ["values: {stone: 0.125}", "error", "two decimals"],
  ["values: {stone: -1}", "error", "at least 0"],
  ["slab_share: 0.6", "error", "at most 0.5"],
  ["cell_side: 120", "error", "a multiple of 16"],
  ["cell_side: 96", "error", "at most 92 blocks wide"],
  ["first_zone: 102", "error", "cannot be wider"],
  ["anchor_level: 51", "warning", "no island will get any"],
  ["deck_width: 11", "error", "wider than its corridor"],
  ["corridor_width: 8", "error", "must be odd"],
  ['chest: {"#logs": 1}', "error", "is not the id of one item"],
  ["chest: {bred: 1}", "warning", "bread"],
  ["season_days: 7", "warning", "cannot be announced 720, 168 hours before"],
  ["extra_bonus_percent: 31", "warning", "add up to 51%, but players get only 50%"],
  ["products: {farming: [wheet]}", "warning", 'Did you mean "wheat"?'],
  ["products: {farming: [egg]}", "warning", "only if a plugin reports it"],
  ["products: {forestry: [WHEAT]}", "error", "already a product of farming"],
  ['products: {farming: [wheat, "minecraft:wheat"]}', "warning", "already in this list"],
  ["products: {farming: []}", "warning", "has no product"],
  ["least_quest_credits: 41", "error", "more than the hardest"],
  ["quests: {fish: {min: 16}}", "error", "16, is above the maximum, 15"],
  ["quests: {break: {targets: [ston]}}", "warning", 'Did you mean "stone"?'],
  ["quests: {break: {targets: [carrots]}}", "warning", "replanting"],
  ['quests: {break: {targets: ["#logs"]}}', "error", "not the id of one block"],
  ["quests: {harvest: {targets: [carrots]}}", "warning", "is a block"],
  ["quests: {craft: {targets: [hay_block]}}", "warning", "can be taken apart"],
  ["quests: {kill: {targets: [zombi]}}", "warning", 'Did you mean "zombie"?'],
  ["quests: {kill: {targets: []}}", "warning", "never drawn"],
  [`quests: {${off("break", "harvest", "craft")}}`, "warning", "6 possible quests"],
  [`quests: {${off("break", "harvest", "craft", "kill")}}`, "warning", "Only 2 different"],
  [reward("min: 2"), "error", 'either "item" or "pack"'],
  [reward("item: torch, pack: usual"), "error", "not both"],
  [reward("item: torch, min: 3, max: 2"), "error", "above the maximum"],
  [reward("item: torch, chance: 101"), "error", "at most 100"],
  [reward("item: Diamond_Sword"), "warning", "better than iron"],
  [reward("item: air"), "error", "cannot be held"],
  [reward("pack: usual, max: 65"), "error", "at most 64 packs"],
  [reward("pack: farm_pak"), "warning", 'Did you mean "farm_pack"?'],
  ["milestones: {5: {packs: {gone: 1}}}", "warning", 'the pack "gone"'],
  ["milestones: {5: {items: {elytra: 1}}}", "warning", "better than iron"],
  ["milestones: {5: {items: {dirt: 1, DIRT: 2}}}", "error", 'the same as "dirt"'],
  ["milestones: {5: {credits: 0}}", "warning", "gives nothing"],
  ["milestones: {level5: {credits: 1}}", "error", "is not a level"],
  ["max_level: 44", "warning", "milestones of levels 45, 50"],
  [
    "ranking_weights: {bridges: 0, levels: 0, production: 0, wealth: 0, members: 0}",
    "error",
    "Every weight is 0",
  ],
])("%s", (text, severity, words) => {
  const found = SKYBLOCK_FILE.check(text, "en", catalog);
  expect(found).toMatchObject([{ severity, message: expect.stringContaining(words) }]);
  const [french] = SKYBLOCK_FILE.check(text, "fr", catalog);
  expect(french.message).not.toBe(found[0].message);
});

test("a problem is on the line of its own value", () => {
  const text = DEFAULT_FILE.replace("item: iron_sword", "item: diamond_sword");
  const line = text.split("\n").findIndex((one) => one.includes("diamond_sword")) + 1;
  expect(SKYBLOCK_FILE.check(text)).toMatchObject([{ line }]);
});

test("every spelling of an id reads the same", () => {
  const fileWith = (wheat, golem, dirt, pack) => `
products: {farming: ["${wheat}"]}
quests: {kill: {targets: ["${golem}"], rewards: [{item: "${dirt}", min: 2}, {pack: "${pack}"}]}}
milestones: {5: {items: {"${dirt}": 3}}}`;
  for (const spellings of [
    ["wheat", "snow_golem", "dirt", "farm_pack"],
    ["minecraft:wheat", "minecraft:snow_golem", "minecraft:dirt", "farm"],
    [" Minecraft:WHEAT ", "SNOWMAN", "DIRT", "Farm_Pack"],
  ]) {
    const text = fileWith(...spellings);
    expect(SKYBLOCK_FILE.check(text, "en", catalog)).toEqual([]);
    const { products, quests, milestones } = SKYBLOCK_FILE.read(text);
    const [item, { pack }] = quests.kill.rewards;
    expect(products.farming).toEqual(["minecraft:wheat"]);
    expect(quests.kill.targets).toEqual(["minecraft:snow_golem"]);
    expect(item).toEqual({ item: "minecraft:dirt", min: 2, max: 2, chance: 100 });
    expect(packFor(catalog, pack).id).toBe("farm_pack");
    expect(milestones[5].items).toEqual({ "minecraft:dirt": 3 });
  }
});
