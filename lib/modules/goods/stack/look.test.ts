import fc from "fast-check";
import { expect, test } from "vitest";
import { readSnbt, writeNbt } from "@/module-kit/nbt";
import { COMPOUND, rawCompounds, rawNbt, STRING } from "@/test/raw-nbt";
import { givenName, textOf } from "../display/name";
import { difficultStacks, readStack } from ".";

const [OLD, NEW] = [3837, 5023];

const lookOf = async (id, components, version = NEW) =>
  (await readStack(await writeNbt(readSnbt(`{id:"${id}",components:{${components}}}`)), version))
    .look;
const nameOf = async (text, version) =>
  (await lookOf("stick", `item_name:${text}`, version)).itemName;
const times = (length, make) => Array.from({ length }, (_, index) => make(index)).join(",");

test("an item looks the same in the saved forms of 1.20.5 and of 26.3", async () => {
  const looksIn = async (version) =>
    Promise.all(
      (await difficultStacks(version)).map(
        async ({ bytes }) => (await readStack(bytes, version)).look,
      ),
    );
  expect(await looksIn(OLD)).toEqual(await looksIn(NEW));
});

test.each([
  [OLD, "enchantments:{levels:{vanishing_curse:1,mending:1},show_in_tooltip:0b},hide_tooltip:{}"],
  [NEW, "enchantments:{vanishing_curse:1,mending:1},tooltip_display:{hide_tooltip:1b}"],
])("a curse and wear are shown even where %i hides them", async (version, hidden) => {
  const components = `${hidden},damage:1560,repair_cost:63,enchantment_glint_override:0b`;
  expect(await lookOf("diamond_sword", components, version)).toEqual({
    ...{ material: "diamond_sword", count: 1, rarity: "rare", glint: false, repairCost: 63 },
    enchantments: ["mending", "vanishing_curse"].map((id) => ({ id, level: 1 })),
    wear: { damage: 1560, max: 1561 },
  });
});

test("made-up enchantments cannot push a curse off the list", async () => {
  const padding = times(300, (index) => `"a:a${index}":1`);
  const look = await lookOf("bow", `enchantments:{${padding},vanishing_curse:1}`);
  expect([look.enchantments[0].id, look.isCut]).toEqual(["vanishing_curse", true]);
});

test("what a look does not describe is named", async () => {
  const look = await lookOf("apple", '"!food":{},item_model:"diamond",attribute_modifiers:[]');
  expect(look).toMatchObject({ removed: ["food"], otherData: ["item_model"], attributes: [] });
});

test("potions, rockets and modifiers are described", async () => {
  const look = await lookOf(
    "stick",
    `potion_contents:{potion:"luck",custom_color:-1,custom_effects:[{id:"poison",amplifier:-56b,duration:40}]},
    fireworks:{flight_duration:3b,explosions:[{shape:"star",colors:[I;255],has_trail:1b}]},
    attribute_modifiers:{modifiers:[{type:"generic.armor",amount:-0.5d,operation:"add_multiplied_base",slot:"head"}]}`,
    OLD,
  );
  expect(look).toMatchObject({
    potion: { id: "luck", color: 0xffffff, effects: [{ id: "poison", amplifier: 200, ticks: 40 }] },
    fireworks: { flight: 3, explosions: [{ shape: "star", colors: [255], hasTrail: true }] },
    attributes: [{ id: "armor", amount: -0.5, operation: "add_multiplied_base", slot: "head" }],
  });
});

test("text keeps its styles, and loses its clicks", async () => {
  const json = '{"text":"a","color":"red","bold":true,"clickEvent":{"value":"/op"}}';
  expect(await nameOf(`'[${json},{"text":"b","bold":false},"§9c§od"]'`, OLD)).toEqual([
    { text: "a", color: "#ff5555", bold: true },
    { text: "b", color: "#ff5555" },
    { text: "c", color: "#5555ff" },
    { text: "d", color: "#5555ff", italic: true },
  ]);
  expect(await nameOf(`'${json}'`, NEW)).toEqual([{ text: json }]);
});

test("a translation shows its fallback, or else its key in words", async () => {
  const runs = await nameOf('{translate:"a.b",fallback:"%2$s %s 5%%",with:[1,"x"]}');
  expect(runs.map(({ text }) => text).join("")).toBe("x 1 5%");
  expect(await nameOf('{translate:"block.minecraft.ominous_banner"}')).toEqual([
    { text: "Ominous Banner" },
  ]);
  const map = await lookOf("filled_map", 'item_name:{translate:"filled_map.buried_treasure"}');
  expect(textOf(givenName(map, "fr"))).toMatch(/^Carte au trésor/);
});

test("a look is small, however much the stack holds", async () => {
  const echo = (depth) =>
    depth ? `{translate:"${"%1$s".repeat(9)}",with:[${echo(depth - 1)}]}` : '"ha"';
  expect((await lookOf("stick", `custom_name:${echo(15)}`)).isCut).toBe(true);

  const bundle = `{id:"bundle",components:{bundle_contents:[${times(64, () => '"egg"')}]}}`;
  const look = await lookOf(
    "chest",
    `container:[${times(27, (at) => `{slot:${at},item:${bundle}}`)}]`,
  );
  const inBundles = look.contents.stacks.map(({ look: { contents } }) => contents);
  expect(inBundles.map(({ stacks, omitted = 0 }) => stacks.length + omitted)).toEqual(
    Array(27).fill(64),
  );
  expect(JSON.stringify(look).length).toBeLessThan(50_000);
});

test("text that fills the budget hides neither a box's stacks nor their curses", async () => {
  const lore = `lore:[${times(40, () => `[${times(30, () => '"abcdefghij"')}]`)}]`;
  const sword = `{id:"iron_sword",components:{${lore},enchantments:{binding_curse:1}}}`;
  const look = await lookOf(
    "chest",
    `${lore},container:[${times(4, (at) => `{slot:${at},item:${sword}}`)}]`,
  );
  expect(look.contents.stacks.map((one) => one.look.enchantments?.[0].id)).toEqual(
    Array(4).fill("binding_curse"),
  );
});

test("whatever a component holds, the look can be stored as JSON", async () => {
  const ids =
    `custom_name lore enchantments damage potion_contents trim dyed_color fireworks container
    bundle_contents written_book_content attribute_modifiers max_stack_size`.split(/\s+/);
  const fields = `text extra translate with title author id amount type item levels`.split(" ");
  const renamed = (entries, names, from) =>
    entries.map(([, [type, value]], index) => [
      names[(from + index) % names.length],
      [type, type === COMPOUND ? renamed(value, fields, from) : value],
    ]);
  const property = fc.asyncProperty(rawCompounds, fc.nat(), async (entries, from) => {
    const bytes = rawNbt([
      ["id", [STRING, "bow"]],
      ["components", [COMPOUND, renamed(entries, ids, from)]],
    ]);
    const { look } = await readStack(bytes, from % 2 ? OLD : NEW);
    expect(JSON.parse(JSON.stringify(look))).toStrictEqual(look);
    expect(JSON.stringify(look)).not.toMatch(/(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});
