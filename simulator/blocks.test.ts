import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { createGame } from "@/test/simulator";
import { expectReplies, writeInWorld } from "@/test/simulator-script";
import { writeNbt } from "./binary/write";
import { Release } from "./release";
import { Reader } from "./syntax/reader";
import { readCompound } from "./syntax/snbt";

const AT = "8 100 8";
const BARREL = '{Name:"minecraft:barrel"}';

function addStructure(game, name, { items = "", version = "1.21.4", state = BARREL, folder }) {
  const release = new Release(version, "vanilla", false);
  const nbt = items && `,nbt:{id:"minecraft:barrel",Items:[${items}]}`;
  const snbt = `{DataVersion:${release.dataVersion},size:[1,1,1],palette:[${state}],
    blocks:[{pos:[0,0,0],state:0${nbt}}]}`;
  const bytes = writeNbt(readCompound(new Reader(snbt, release)), release);
  writeInWorld(game, `generated/t/${folder ?? "structures"}/${name}.nbt`, gzipSync(bytes));
}

const inBarrel = (game) => Object.fromEntries(game.census().containers);

test("block commands answer as the game does", async () => {
  const game = await createGame();
  await expectReplies(
    game,
    `setblock 9000 100 0 barrel → That position is not loaded
    execute unless block 9000 100 0 air run list →
    setblock 8 320 8 barrel → That position is out of this world!
    execute in the_nether run forceload add 0 0 → Marked chunk [0, 0] in minecraft:the_nether to be force loaded
    execute in the_nether run setblock 8 256 8 barrel → That position is out of this world!
    fill 7 99 7 9 101 9 barrier hollow → Successfully filled 26 block(s)
    fill 7 99 7 9 101 9 bedrock replace stone → No blocks were filled
    data get block ${AT} → The target block is not a block entity
    execute if items block ${AT} container.0 * → Source position 8, 100, 8 is not a container
    setblock ${AT} barrel[facing=up] keep → Changed the block at 8, 100, 8
    setblock ${AT} stone keep → Could not set the block
    execute if block ${AT} barrel[facing=north] → Test failed
    item replace block ${AT} container.27 with egg → The target does not have slot 27
    item replace block ${AT} container.2 with egg 3 → Replaced a slot at 8, 100, 8 with [Egg]
    execute if items block ${AT} container.* egg → Test passed, count: 3
    data get block ${AT} Items[{Slot:2b}].count → 8, 100, 8 has the following block data: 3
    data remove block ${AT} Items[{Slot:1b}] → Nothing changed. The specified properties already have these values
    data remove block ${AT} Items → Modified block data of 8, 100, 8
    execute if data block ${AT} Items[0] → Test failed`,
  );
});

test.each([
  ["1.21.4", `setblock ${AT} barrel`, 0, []],
  ["1.21.5", `setblock ${AT} barrel`, 1, []],
  ["1.21.5", `setblock ${AT} air`, 0, []],
  ["1.21.4", `setblock ${AT} air destroy`, 0, ["Egg", "Barrel"]],
  ["1.21.4", `place template t:stone ${AT}`, 0, ["Egg"]],
])(
  "in %s, `%s` leaves %i stack in a barrel and drops %j",
  async (version, command, kept, fallen) => {
    const game = await createGame({ version });
    addStructure(game, "stone", { state: '{Name:"minecraft:stone"}' });
    await game.run(`setblock ${AT} barrel{Items:[{Slot:0b,id:"egg"}]}`);
    await game.run(command);
    expect([game.census().containers.size, game.ground.map(({ name }) => name)]).toEqual([
      kept,
      fallen,
    ]);
  },
);

test("a container cuts an oversize stack that a command puts in it, and a player does not", async () => {
  const game = await createGame();
  const alice = game.join("Alice");
  addStructure(game, "eggs", { items: '{Slot:0b,id:"egg",count:40}' });
  await game.run(`place template t:eggs ${AT}`);
  await game.run(`item replace entity Alice hotbar.0 from block ${AT} container.0`);
  await game.run(`item replace block ${AT} container.0 from entity Alice weapon`);
  expect([alice.stackIn().count, inBarrel(game)]).toEqual([40, { "minecraft:egg": 16 }]);
  await game.run(`item replace entity Alice hotbar.0 from block ${AT} container.1`);
  expect(alice.stacks).toEqual([]);
});

test("a structure's name is looked up once until a reload, even in vain", async () => {
  const game = await createGame();
  const place = () => game.run(`place template t:a ${AT}`);
  await place();
  addStructure(game, "a", { items: '{id:"egg"}' });
  expect(await place()).toBe('There is no template with id "t:a"');
  await game.run("reload");
  expect(await place()).toBe('Loaded template "t:a" at 8, 100, 8');
  addStructure(game, "a", { items: '{id:"apple"}' });
  await place();
  expect([inBarrel(game), game.ground]).toEqual([{ "minecraft:egg": 1 }, []]);
  await game.run("forceload add 9000 9000");
  expect(await game.run("place template t:a 9007 100 9000")).toBe("That position is not loaded");
});

test("loading drops an unknown item, and strips an unknown component from one that stays", async () => {
  const game = await createGame();
  const items = `{Slot:0b,id:"copper_sword"},{Slot:1b,id:"egg",count:100},
    {Slot:2b,id:"bow",components:{tooltip_display:{},damage:3,repair_cost:0}}`;
  addStructure(game, "a", { items, version: "1.21.9" });
  await game.run(`place template t:a ${AT}`);
  expect(inBarrel(game)).toEqual({ "minecraft:egg": 1, 'minecraft:bow{"minecraft:damage": 3}': 1 });
  const log = readFileSync(`${game.dir}/logs/latest.log`, "utf8");
  expect(log.match(/Tried to load invalid item/g)).toHaveLength(2);
});

const boxOf = (components) =>
  `{id:"shulker_box",components:{"minecraft:container":[{slot:0,item:{id:"bow",count:1,components:{${components}}}}]}}`;
const OLD_BOX = boxOf(`"minecraft:custom_name":'{"text":"Élan","bold":true}',
  "minecraft:enchantments":{levels:{"minecraft:power":2},show_in_tooltip:false}`);
const NEW_BOX = boxOf(`custom_name:{text:"Élan",bold:1b},enchantments:{power:2},
  tooltip_display:{hidden_components:["minecraft:enchantments"]}`);

test("an older stack is upgraded in a structure and in an inventory, but not in storage", async () => {
  const game = await createGame();
  game.join("Alice").holdStack(OLD_BOX);
  await game.run("data modify storage t:s box set from entity Alice SelectedItem");
  const stored = await game.run("data get storage t:s");
  await game.restart({ version: "26.3" });
  addStructure(game, "a", { items: OLD_BOX, folder: "structure" });
  await game.run(`place template t:a ${AT}`);
  const { kind } = game.stackOf(NEW_BOX);
  expect([inBarrel(game), game.join("Alice").stackIn().kind]).toEqual([{ [kind]: 1 }, kind]);
  expect(await game.run("data get storage t:s")).toBe(stored);
});

test.each([
  [BARREL, {}],
  ['{id:"minecraft:barrel"}', { "minecraft:egg": 1 }],
])("a structure of 26.3 with the state %s brings %j", async (state, expected) => {
  const game = await createGame({ version: "26.3" });
  addStructure(game, "a", { items: '{id:"egg"}', version: "26.3", state, folder: "structure" });
  await game.run(`place template t:a ${AT}`);
  expect(inBarrel(game)).toEqual(expected);
});

test.each([
  [{}, '{"minecraft:custom_data": {a: "é😀"}}', 5],
  [{ stripsPluginData: true }, "", 5],
  [{ manglesText: true }, '{"minecraft:custom_data": {a: "é?"}}', 5],
  [{ clampsCount: 2 }, '{"minecraft:custom_data": {a: "é😀"}}', 2],
  [{ dropsItem: "minecraft:egg" }, "", undefined],
])("a server with the quirks %j loads an egg as %j", async (quirks, components, count) => {
  const game = await createGame({ quirks });
  const items = '{id:"egg",count:5,components:{"minecraft:custom_data":{a:"é😀"}}}';
  addStructure(game, "a", { items });
  await game.run(`place template t:a ${AT}`);
  expect(inBarrel(game)).toEqual({ [`minecraft:egg${components}`]: count });
});
