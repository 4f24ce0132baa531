import { cutOf } from "./cuts";
import { isKnownBlock, likenessOf, tableName } from "./families";
import looks from "./looks.json";

const GRASS = 0x7ba14c;
const FOLIAGE = 0x527a22;
const WATER = 0x3f76e4;
const UNKNOWN = 0x8f8f8f;

/** The game tints these by biome. They have the tints of the plains, where the islands are. */
const TINTED = {
  grass_block: GRASS,
  short_grass: GRASS,
  tall_grass: GRASS,
  fern: GRASS,
  large_fern: GRASS,
  bush: GRASS,
  oak_leaves: FOLIAGE,
  acacia_leaves: FOLIAGE,
  dark_oak_leaves: FOLIAGE,
  jungle_leaves: FOLIAGE,
  mangrove_leaves: FOLIAGE,
  vine: FOLIAGE,
  birch_leaves: 0x66863f,
  spruce_leaves: 0x416641,
  lily_pad: 0x208030,
  water: WATER,
  bubble_column: WATER,
};

const COLOURS = new Map<string, number>([
  ...looks.colours.split(" ").map((entry): [string, number] => {
    const [id = "", hex = ""] = entry.split("=");
    return [id, Number.parseInt(hex, 16)];
  }),
  ...Object.entries(TINTED),
]);

const DYE =
  /(?:^|_)((?:light_)?(?:blue|gray)|white|black|brown|red|orange|yellow|lime|green|cyan|purple|magenta|pink)_/;

/** As 0xRRGGBB. An unknown block takes the colour of its base, of a dye in its name, or of its likeness. */
export function colourOf(name: string): number {
  const path = name.split(/[:/]/).at(-1) ?? "";
  const dye = DYE.exec(path)?.[1];
  const whole = cutOf(path)?.baseBlock ?? path;
  const models = [name, path, whole, dye && `${dye}_wool`, likenessOf(whole)];
  const model = models.find((block) => block && isKnownBlock(block));
  return COLOURS.get(tableName(model ?? "")) ?? UNKNOWN;
}
