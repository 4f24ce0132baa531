// What a buyer sees of a stack. Every id here lacks the prefix "minecraft:" and keeps any other.
import type { ItemRarity } from "@/module-kit/items";
import type { TextRun } from "@/module-kit/nbt";

/**
 * A stretch of text in one style. Where the game would put the name of an item in the reader's
 * language, `item` is its id and `text` is the English name.
 */
export type LookRun = TextRun & { item?: string };

export interface EnchantmentLook {
  id: string;
  level: number;
}

export interface EffectLook {
  id: string;
  /** 0 is level I. */
  amplifier: number;
  /** -1 is for ever. */
  ticks: number;
}

export interface AttributeLook {
  /** Without the prefixes "generic." and "player." that came before 1.21.2. */
  id: string;
  amount: number;
  operation: "add_value" | "add_multiplied_base" | "add_multiplied_total";
  /** Such as "any", "mainhand" or "head". */
  slot: string;
}

export interface ExplosionLook {
  shape: string;
  /** As 0xRRGGBB. */
  colors: number[];
  fadeColors: number[];
  hasTrail: boolean;
  hasTwinkle: boolean;
}

export interface ContentsLook {
  kind: "container" | "bundle" | "projectiles";
  /** In a bundle or a crossbow, `slot` is the position in the list. */
  stacks: { slot: number; look: StackLook }[];
  /** How many more stacks are inside than are described. */
  omitted?: number;
}

/**
 * Plain JSON, with no NUL and no lone surrogate. A field that does not apply is absent, and no list
 * is empty unless its comment says so. It shows what the game would hide behind `hide_tooltip`,
 * `show_in_tooltip` or `tooltip_display`.
 */
export interface StackLook {
  material: string;
  count: number;
  /** The name given on an anvil. It is already in italics, unless it says otherwise. */
  customName?: LookRun[];
  /** The name that replaces the material's. A custom name or a book's title comes before it. */
  itemName?: LookRun[];
  /** Already purple and in italics, unless it says otherwise. A blank line has no runs. */
  lore?: LookRun[][];
  /** The rarity that colours the name, which enchantments raise. */
  rarity: ItemRarity;
  glint: boolean;
  enchantments?: EnchantmentLook[];
  /** Those of an enchanted book. */
  storedEnchantments?: EnchantmentLook[];
  /** Present on anything that wears, even when new. */
  wear?: { damage: number; max: number };
  unbreakable?: true;
  /** Present if the stack changes its material's limit. */
  maxStack?: number;
  /** `effects` are those added to the potion's own, or those of a suspicious stew. */
  potion?: { id?: string; color?: number; effects?: EffectLook[] };
  trim?: { pattern: string; material: string };
  /** As 0xRRGGBB. */
  dyeColor?: number;
  /** A book that is not signed has only `pages`. Generation 0 is the original. */
  book?: { title?: string; author?: string; generation?: number; pages: number };
  /** A rocket, or a firework star, which has no `flight`. `explosions` may be empty. */
  fireworks?: { flight?: number; explosions: ExplosionLook[] };
  /** They replace the material's own, so an empty list means that the item has lost those. */
  attributes?: AttributeLook[];
  repairCost?: number;
  contents?: ContentsLook;
  /** The material's own components that this stack lacks, such as "food". */
  removed?: string[];
  /** The components that nothing above describes, such as "custom_data". */
  otherData?: string[];
  /** Some text or list was too long to be described whole. */
  isCut?: true;
}
