import { expect, test } from "vitest";
import { ENTITY_TAGS, ITEM_TAGS } from "./vanilla";
import { MOB_TAGS, VANILLA_ENTITY_TAGS, VANILLA_ITEM_TAGS } from "./vanilla-tags";

test("every entity tag of the id list has members", () => {
  expect(VANILLA_ENTITY_TAGS.names).toEqual(ENTITY_TAGS);
  expect(ENTITY_TAGS.filter((tag) => !VANILLA_ENTITY_TAGS.membersOf(tag).length)).toEqual([]);
});

test("every item tag has members, apart from those that the manual lists", () => {
  const { names, membersOf } = VANILLA_ITEM_TAGS;
  expect(names.filter((tag) => !ITEM_TAGS.includes(tag) || !membersOf(tag).length)).toEqual([]);
  const unknown = ITEM_TAGS.filter((tag) => !membersOf(tag));
  expect(unknown.filter((tag) => !/^sulfur_cube_(archetype|swallowable)/.test(tag))).toEqual([
    "brewing_potion_inputs",
    "clonable_maps",
    "douses_campfires",
    "extendable_maps",
    "furnace_fuel_bottom_takeable",
    "mushrooms",
    "ores",
  ]);
});

test.each([
  ["sand", "red_sand sand suspicious_sand"],
  ["gold_ores", "deepslate_gold_ore gold_ore nether_gold_ore"],
  ["oak_logs", "oak_log oak_wood stripped_oak_log stripped_oak_wood"],
  ["furnace_minecart_fuel", "charcoal coal"],
])("#%s holds %s", (tag, members) => {
  expect(VANILLA_ITEM_TAGS.membersOf(tag).join(" ")).toBe(members);
});

test("a rule leaves out what only looks like a member", () => {
  expect(VANILLA_ITEM_TAGS.membersOf("axes")).not.toContain("iron_pickaxe");
  expect(VANILLA_ITEM_TAGS.membersOf("wool_carpets")).not.toContain("moss_carpet");
  expect(MOB_TAGS.get("can_breathe_under_water")).toContain("drowned");
  expect(MOB_TAGS.get("can_breathe_under_water")).not.toContain("dolphin");
});

test("a tag of mobs holds no player and no boat", () => {
  expect(VANILLA_ENTITY_TAGS.membersOf("cannot_be_pushed_onto_boats")).toContain("player");
  expect(MOB_TAGS.get("cannot_be_pushed_onto_boats")).not.toContain("player");
  expect(MOB_TAGS.has("boat")).toBe(false);
});
