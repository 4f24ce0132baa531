const TOOL_MATERIALS = {
  wooden: 59,
  stone: 131,
  copper: 190,
  iron: 250,
  golden: 32,
  diamond: 1561,
  netherite: 2031,
};
const TOOLS = ["sword", "spear", "pickaxe", "axe", "shovel", "hoe"];

// A piece of armour lasts for its material's number times its own.
const ARMOR_MATERIALS = {
  leather: 5,
  copper: 11,
  chainmail: 15,
  iron: 15,
  golden: 7,
  diamond: 33,
  netherite: 37,
};
const ARMOR_PIECES = { helmet: 11, chestplate: 16, leggings: 15, boots: 13 };

const OTHERS = {
  bow: 384,
  brush: 64,
  carrot_on_a_stick: 25,
  crossbow: 465,
  elytra: 432,
  fishing_rod: 64,
  flint_and_steel: 64,
  // It was 250 while the mace was an experiment, in 1.20.5.
  mace: 500,
  shears: 238,
  shield: 336,
  trident: 250,
  turtle_helmet: 275,
  warped_fungus_on_a_stick: 100,
  wolf_armor: 64,
};

const MAX_DAMAGE = new Map([
  ...Object.entries(TOOL_MATERIALS).flatMap(([material, uses]) =>
    TOOLS.map((tool) => [`${material}_${tool}`, uses] as const),
  ),
  ...Object.entries(ARMOR_MATERIALS).flatMap(([material, factor]) =>
    Object.entries(ARMOR_PIECES).map(
      ([piece, base]) => [`${material}_${piece}`, factor * base] as const,
    ),
  ),
  ...Object.entries(OTHERS),
]);

export const maxDamageOf = (name: string): number => MAX_DAMAGE.get(name) ?? 0;
