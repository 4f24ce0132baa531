import { byte, float, int, short, writeNbt, type Compound } from "@/module-kit/nbt";
import { fullId } from "./ids";
import { savedForms } from "./saved-stacks";
import { hasNbtTexts } from "./versions";

export interface DifficultStack {
  /** Reads after "the", as in "the full shulker box". */
  name: string;
  bytes: Buffer;
  /** Whether a player who kept it would gain nothing. */
  isWorthless: boolean;
}

const AWKWARD = 'L\'Épée "🗡" \\ $(x) \0 日本語 👩‍🌾';

const WORTHLESS = ["snowball", "written_book", "stick", "paper"];

const times = <Entry>(length: number, make: (index: number) => Entry) =>
  Array.from({ length }, (_, index) => make(index));

/**
 * It has no list of bytes, ints or longs, since the game before 1.21.5 may itself turn one into an
 * array when it saves custom data.
 */
const pluginData = (dataVersion: number): Compound => ({
  PublicBukkitValues: {
    "trial:numbers": {
      bytes: { least: byte(-128), most: byte(127) },
      shorts: [short(-32_768), short(32_767)],
      ints: { least: int(-(2 ** 31)), most: int(2 ** 31 - 1) },
      longs: { least: -(2n ** 63n), most: 2n ** 63n - 1n, odd: 2n ** 53n + 1n },
      floats: [float(0.1), float(-3.4e38), float(1e-45)],
      doubles: [0.1, -1.7976931348623157e308, 5e-324],
    },
    "trial:bytes": Int8Array.of(-128, 0, 127),
    "trial:ints": Int32Array.of(-1, 0, 2 ** 31 - 1),
    "trial:longs": BigInt64Array.of(-1n, 2n ** 63n - 1n),
    "trial:text": `${AWKWARD}\n§c`,
  },
  empty: { list: [], compound: {}, text: "", bytes: new Int8Array() },
  names: { "10": "ten", "9": "nine", "a b.c": "dotted", "🔑": "emoji" },
  lists: [["a"], [], [short(1)]],
  mixed: hasNbtTexts(dataVersion) ? [{ "": int(1) }, { "": "two" }, { three: 3.5 }] : undefined,
});

function build(dataVersion: number): Record<string, Compound> {
  const { stack, inner, text, lore, enchantments, dye, container } = savedForms(dataVersion);
  const worn = {
    damage: int(1234),
    repair_cost: int(7),
    enchantments: enchantments({ efficiency: 5, mending: 1, vanishing_curse: 1 }),
  };
  const named = {
    custom_name: text({ text: AWKWARD, color: "gold", italic: false }),
    lore: lore(AWKWARD, "", {
      text: "a",
      color: "#12ABEF",
      extra: ["b", { text: "c", bold: true }],
    }),
  };
  const apples = inner("bundle", 1, { bundle_contents: [inner("apple", 3, named)] });
  const bundle = {
    bundle_contents: [inner("bundle", 1, { bundle_contents: [apples] }), inner("egg", 2)],
  };
  const page = (number: number) => ({
    raw: text(`${number}. ${AWKWARD}\n${"Lorem ipsum. ".repeat(12)}`),
  });
  return {
    "full stack of wheat": stack("wheat", 64),
    "worn and enchanted pickaxe": stack("diamond_pickaxe", 1, worn),
    "named stack with emoji and quotes": stack("snowball", 16, named),
    "enchanted book": stack("enchanted_book", 1, {
      stored_enchantments: enchantments({ sharpness: 255, unbreaking: 3 }),
    }),
    "dyed and trimmed tunic": stack("leather_chestplate", 1, {
      dyed_color: dye(0x3ab3da),
      trim: { material: "minecraft:gold", pattern: "minecraft:coast" },
      unbreakable: {},
    }),
    "full shulker box": stack("purple_shulker_box", 1, {
      container: container([
        inner("diamond_pickaxe", 1, worn),
        inner("potion", 1, { potion_contents: { potion: "minecraft:strong_healing" } }),
        ...times(25, (index) =>
          inner("stone", 64 - index, { custom_name: text(`Stone ${index}`) }),
        ),
      ]),
    }),
    "bundle of bundles": stack("bundle", 1, bundle),
    "written book": stack("written_book", 1, {
      written_book_content: {
        title: { raw: "Mémoires 📖" },
        author: "Steve",
        generation: int(1),
        pages: times(20, page),
        resolved: true,
      },
    }),
    "item with a plugin's data": stack("stick", 5, { custom_data: pluginData(dataVersion) }),
    // `data get` would fold both of these into "<...>".
    "item with long and deep data": stack("paper", 2, {
      custom_data: {
        long: times(200, (index) => `entry ${index}`),
        array: Int32Array.from(times(200, (index) => index)),
        deep: times(70, String).reduce<Compound>((inside) => ({ inside }), { end: "here" }),
      },
    }),
  };
}

/**
 * Stacks that a careless route would alter. Each is in the form that this version of the game saves
 * it in, so it must come back from the game with the same identity and count.
 */
export const difficultStacks = (dataVersion: number): Promise<DifficultStack[]> =>
  Promise.all(
    Object.entries(build(dataVersion)).map(async ([name, stack]) => ({
      name,
      bytes: await writeNbt(stack),
      isWorthless: WORTHLESS.some((id) => stack.id === fullId(id)),
    })),
  );
