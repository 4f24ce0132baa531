import { expect, test } from "vitest";
import { contentAmong, resolveItem } from "./resolve-item";

const scope = {
  namespace: "my_pack",
  content: contentAmong([
    ["my_pack:ruby_sword", "ITEM"],
    ["my_pack:emerald", "ITEM"],
    ["my_pack:chair_north", "FURNITURE"],
    ["my_pack:ruby", "ITEM"],
    ["other:ruby", "ITEM"],
  ]),
  tags: new Map([
    ["my_pack:ruby_tools", {}],
    ["my_pack:planks", {}],
  ]),
};

test.each([
  ["ITEM", "minecraft:diamond_sword", "vanilla minecraft:diamond_sword"],
  ["ITEM", "diamond_sword", "vanilla minecraft:diamond_sword"],
  ["ITEM", "DIAMOND_SWORD", "vanilla minecraft:diamond_sword"],
  ["BLOCK", "OAK_LOG", "vanilla minecraft:oak_log"],
  ["BLOCK", "water", "vanilla minecraft:water"],
  ["ITEM", "water", "unknown water"],
  ["ENTITY", "MUSHROOM_COW", "vanilla minecraft:mooshroom"],
  ["ITEM", "My_Pack:Ruby_Sword", "itemsadder my_pack:ruby_sword"],
  ["ITEM", "ruby_sword", "itemsadder my_pack:ruby_sword"],
  ["ITEM", "emerald", "itemsadder my_pack:emerald"],
  ["ITEM", "minecraft:emerald", "vanilla minecraft:emerald"],
  ["ITEM", "ruby", "ambiguous ruby"],
  ["ITEM", "mmoitems:SWORD:FLAME_BLADE", "mmoitems mmoitems:sword:flame_blade"],
  ["ITEM", "mmoitems:flame_blade", "invalid mmoitems:flame_blade"],
  ["BLOCK", "mmoitems:block:ore", "invalid mmoitems:block:ore"],
  ["ITEM", "namespace:path:extra", "invalid namespace:path:extra"],
  ["FURNITURE", "my_pack:chair_down", "itemsadder my_pack:chair"],
  ["FURNITURE", "chair_east", "itemsadder my_pack:chair"],
  ["BLOCK", "my_pack:ore_up", "itemsadder my_pack:ore"],
  ["ITEM", "my_pack:power_up", "itemsadder my_pack:power_up"],
  ["RECIPE", "my_pack:ruby_sword", "itemsadder my_pack:ruby_sword"],
  ["BLOCK", "#logs", "tag minecraft:logs vanilla"],
  ["ITEM", "#minecraft:planks", "tag minecraft:planks vanilla"],
  ["ITEM", "#planks", "tag my_pack:planks custom"],
  ["ITEM", "#ruby_tools", "tag my_pack:ruby_tools custom"],
  ["ITEM", "#my_pack:ruby_tools", "tag my_pack:ruby_tools custom"],
  ["ITEM", "#other:ruby_tools", "tag other:ruby_tools unknown"],
])("the %s %s is %s", (type, written, meaning) => {
  const { kind, id, origin = "" } = resolveItem(written, { ...scope, type });
  expect(`${kind} ${id} ${origin}`.trim()).toBe(meaning);
});
