import { expect, test } from "vitest";
import { Release } from "../release";
import { defaultStackSize } from "../world/item-ids";
import { exactView, parseStack } from "./stack-view";

function saved(version, snbt) {
  const release = new Release(version, "vanilla", false);
  return exactView(parseStack(snbt, release), release);
}

test.each([
  ["1.21.4", "custom_data:{a:[1,2],b:[1s]}", '"minecraft:custom_data": {b: [1s], a: [I; 1, 2]}'],
  ["1.21.5", "custom_data:{a:[1,2],z:-0.0f}", '"minecraft:custom_data": {z: 0.0f, a: [1, 2]}'],
  ["1.21.4", `custom_name:'{"text":"a"}'`, `"minecraft:custom_name": '"a"'`],
  [
    "1.21.4",
    "enchantments:{power:1s}",
    '"minecraft:enchantments": {levels: {"minecraft:power": 1}}',
  ],
  ["1.21.5", 'damage:0,lore:[],"!repair_cost":{}', '"!minecraft:repair_cost": {}'],
  [
    "26.1",
    'charged_projectiles:[{id:"arrow",count:1}]',
    '"minecraft:charged_projectiles": [{id: "minecraft:arrow"}]',
  ],
])("%s saves %s as %s", (version, written, expected) => {
  const { kind } = saved(version, `{id:"crossbow",components:{${written}}}`);
  expect(kind).toBe(`minecraft:crossbow{${expected}}`);
});

test("a test cannot hand a player what the version would not load", () => {
  expect(() => saved("1.21.4", '{id:"leaf_litter"}')).toThrow(/leaf_litter/);
  expect(() => saved("1.21.5", '{id:"bow",components:{enchantments:{levels:{}}}}')).toThrow(/ench/);
});

test("stack sizes follow from the ids", () => {
  const names =
    "wheat ender_pearl oak_sign pig_spawn_egg bucket cod_bucket red_shulker_box iron_hoe";
  const sizes = names.split(" ").map((name) => defaultStackSize(`minecraft:${name}`));
  expect(sizes).toEqual([64, 16, 16, 64, 16, 1, 1, 1]);
});
