import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readSnbt, writeNbt } from "@/module-kit/nbt";
import { COMPOUND, rawCompounds, rawInt, rawNbt, reversed, STRING } from "@/test/raw-nbt";
import { assetOf, difficultStacks, plainStack, readStack, withCount } from ".";

const [OLD, NEW] = [4189, 4325];

const read = async (snbt, version = NEW, limits) =>
  readStack(await writeNbt(readSnbt(snbt)), version, limits);
const identityOf = async (...given) => (await read(...given)).identity;
const holding = (components) => `{id:"minecraft:chest",count:1,components:{${components}}}`;

const rawStack = (data, count = 1) =>
  rawNbt([
    ["id", [STRING, "minecraft:stick"]],
    ["count", rawInt(count)],
    ["components", [COMPOUND, [["minecraft:custom_data", [COMPOUND, data]]]]],
  ]);

const forAll = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 1, numRuns: 300 });

describe("any data", () => {
  test("keeps its bytes, and its identity in any order and count", async () => {
    await forAll(rawCompounds, async (data) => {
      const stack = await readStack(rawStack(data), NEW);
      expect(stack.bytes.equals(rawStack(data))).toBe(true);
      expect((await withCount(stack.bytes, 99)).equals(rawStack(data, 99))).toBe(true);
      expect((await readStack(rawStack(reversed(data), 7), NEW)).identity).toBe(stack.identity);
    });
  });

  test("has another identity once one bit of it changes", async () => {
    const start = rawStack([]).length - 3;
    const isTypeOfEmptyList = (bytes, at) =>
      bytes[at] <= 12 && !bytes.subarray(at + 1, at + 5).some(Boolean);
    let compared = 0;
    await forAll(rawCompounds, fc.nat(), fc.nat(7), async (data, place, bit) => {
      const [bytes, changed] = [rawStack(data), rawStack(data)];
      const at = start + (place % (bytes.length - start));
      changed[at] ^= 1 << bit;
      const other = await readStack(changed, NEW).catch(({ code }) => code);
      if (other === "goods_unreadable" || isTypeOfEmptyList(bytes, at)) return;
      expect(other.identity).toMatch(/^[\da-f]{64}$/);
      expect(other.identity).not.toBe((await readStack(bytes, NEW)).identity);
      compared++;
    });
    expect(compared).toBeGreaterThan(50);
  });
});

describe("identity", () => {
  test("the ways to write a plain stack are one item, which an order can name", async () => {
    const { identity } = await plainStack("minecraft:wheat");
    for (const snbt of ['{id:"wheat"}', '{Slot:3b,id:"minecraft:wheat",count:9,components:{}}']) {
      const stack = await read(snbt, OLD);
      expect([stack.identity, assetOf(stack)]).toEqual([identity, "goods:wheat"]);
      expect(stack.bytes.includes("Slot")).toBe(false);
    }
    expect(await identityOf(holding("damage:1"))).toBe(
      await identityOf(holding('"minecraft:damage":1')),
    );
  });

  test("what the game tells apart has different assets", async () => {
    const apples = (count) => `bundle_contents:[{id:"apple",count:${count}}]`;
    const data = ["1", "1b", "1L", "1f", "1d", '"1"', "[1]", "[I;1]", "[1,2]", "[2,1]", "[]", "{}"];
    const all = [
      "",
      '"!food":{}',
      apples(1),
      apples(2),
      ...data.map((a) => `custom_data:{a:${a}}`),
    ];
    const stacks = await Promise.all(all.map((components) => read(holding(components))));
    stacks.push(await plainStack("mod:chest"), await plainStack("mod_chest"));
    stacks.push(await plainStack(assetOf(stacks[1]).slice("goods:".length)));
    const assets = stacks.flatMap((stack) => [assetOf(stack), assetOf(stack, "skyblock")]);
    expect(new Set(assets).size).toBe(assets.length);
    for (const asset of assets) expect(asset).toMatch(/^goods:[\w-]{1,81}$/);
  });

  test("the same bytes are another item after 1.21.5 only if they hold text", async () => {
    const isSameInBoth = async (components) =>
      (await identityOf(holding(components), OLD)) === (await identityOf(holding(components), NEW));
    const name = `custom_name:'{"text":"Excalibur"}'`;
    expect(await isSameInBoth(name)).toBe(false);
    expect(await isSameInBoth(`bundle_contents:[{id:"egg",components:{${name}}}]`)).toBe(false);
    expect(await isSameInBoth(`block_entity_data:{id:"sign",front_text:{}}`)).toBe(false);
    expect(await isSameInBoth(`sign_text_front:{messages:['"a"']}`)).toBe(false);
    expect(await isSameInBoth(`damage:3,custom_data:{${name}}`)).toBe(true);
  });

  test("assets, which the ledger stores, never change", async () => {
    const stack = await read('{id:"bow",components:{damage:3,custom_name:"Arc"}}');
    expect(assetOf(stack)).toMatchInlineSnapshot(`"goods:bow-bce79e69d6c6233fa3612607a18e5e21"`);
  });
});

test.each([
  ['{id:"minecraft:air"}', "Air"],
  ['{id:"Not an id"}', "no valid item id"],
  ['{id:"\ufeffstone"}', "no valid item id"],
  ["{count:1}", "no valid item id"],
  ...["0", "100", "-1", "1.5d", '"1"'].map((count) => [`{id:"stone",count:${count}}`, "1 to 99"]),
  ['{id:"stone",Count:1b}', "before Minecraft 1.20.5"],
  ['{id:"stone",tag:{}}', "before Minecraft 1.20.5"],
  ['{id:"stone",extra:1}', "drops the rest"],
  ['{id:"stone",DataVersion:3837}', "DataVersion"],
  ['{id:"stone",components:[]}', "must be a compound"],
  [holding('damage:1,"minecraft:damage":2'), "twice"],
  [holding('damage:1,"!damage":{}'), "twice"],
  [holding('"No id":1'), "not a valid id"],
  [holding('custom_data:"{classeur:{}}"'), "must be a compound"],
])("%s is refused", async (snbt, cause) => {
  const message = expect.stringContaining(cause);
  await expect(read(snbt)).rejects.toMatchObject({ code: "goods_unreadable", message });
});

test("data versions, sizes and depths have limits", async () => {
  const codeOf = (reading) => reading.then(() => "kept").catch(({ code }) => code);
  for (const version of [3836, 2 ** 31 - 1, 4325.5, NaN])
    expect(await codeOf(read('{id:"stone"}', version))).toBe("goods_unreadable");
  const bundles = (depth) => holding(depth ? `bundle_contents:[${bundles(depth - 1)}]` : "");
  expect(await codeOf(read(bundles(3), NEW, { maxNesting: 3 }))).toBe("kept");
  expect(await codeOf(read(bundles(4), NEW, { maxNesting: 3 }))).toBe("goods_too_deep");
  expect(await codeOf(read(bundles(1), NEW, { maxBytes: 50 }))).toBe("goods_too_large");
  const wide = { id: "stone", components: { custom_data: { a: Array(50_000).fill(true) } } };
  expect(await codeOf(readStack(await writeNbt(wide), NEW))).toBe("goods_too_large");
  const deep = holding(`custom_data:${"{a:".repeat(200)}1${"}".repeat(200)}`);
  expect(await codeOf(read(deep))).toBe("goods_too_deep");
});

describe("what a stack holds", () => {
  const PLACES = [
    "container:[{slot:0,item:ITEM}]",
    'bundle_contents:[{id:"bundle",components:{bundle_contents:[ITEM]}}]',
    "charged_projectiles:[ITEM]",
    "use_remainder:ITEM",
    "food:{using_converts_to:ITEM}",
    "pot_decorations:{back:ITEM}",
    'block_entity_data:{id:"lectern",Book:ITEM}',
    'entity_data:{id:"armor_stand",Passengers:[{id:"pig",equipment:{head:ITEM}}]}',
    'bees:[{entity_data:{id:"bee",HandItems:[ITEM]}}]',
    '"mod:backpack":{pockets:[[1,ITEM]]}',
    "custom_data:{backpack:[ITEM]}",
  ];

  test.each(PLACES)("a card and its material are found in %s", async (place) => {
    const inside = (data) =>
      read(
        holding(place.replace("ITEM", `{id:"minecraft:paper",components:{custom_data:${data}}}`)),
      );
    const card = await inside('{classeur:{withdrawal:"x"}}');
    expect([card.holdsCards, card.materials.at(-1)]).toEqual([true, "paper"]);
    expect((await inside('{PublicBukkitValues:{"tcg:card":"cow"}}')).holdsCards).toBe(true);
    expect((await inside('{note:"classeur",my_classeur:1}')).holdsCards).toBe(false);
  });

  test("an item that is only an id is found, and an effect is no item", async () => {
    const effect = 'potion_contents:{custom_effects:[{id:"minecraft:speed"}]}';
    const stack = await read(holding(`bundle_contents:["barrier",{id:":light"}],${effect}`));
    expect(stack.materials).toEqual(["chest", "barrier", "light"]);
  });

  test("the key that an admin has set marks a card too", async () => {
    const snbt = holding('custom_data:{plugin:{card:{id:"cow"}}}');
    expect((await read(snbt)).holdsCards).toBe(false);
    expect((await read(snbt, NEW, { cardKeys: ["card.id"] })).holdsCards).toBe(true);
  });
});

test.each([3837, 5023])("the difficult stacks of %i pass the usual limits", async (version) => {
  for (const { bytes } of await difficultStacks(version)) {
    const stack = await readStack(bytes, version, { maxNesting: 4 });
    expect([stack.bytes.equals(bytes), stack.holdsCards]).toEqual([true, false]);
  }
});
