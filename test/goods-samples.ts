import { savedForms } from "@/lib/modules/goods/stack/saved-stacks";
import { int, writeNbt } from "@/module-kit/nbt";
import { DATA_VERSION } from "./goods";

const { stack, text, lore, enchantments, container } = savedForms(DATA_VERSION);

const pickaxe = (levels, damage) =>
  stack("diamond_pickaxe", 1, {
    enchantments: enchantments(levels),
    damage: damage && int(damage),
  });

export const named = (material, name) => writeNbt(stack(material, 1, { custom_name: text(name) }));
export const boxOf = (...stacks) =>
  writeNbt(stack("shulker_box", 1, { container: container(stacks) }));

/** Stacks that a careless market would take for one another, as bytes. */
export const SAMPLES = {
  fastPickaxe: await writeNbt(pickaxe({ efficiency: 5 })),
  wornPickaxe: await writeNbt(pickaxe({ efficiency: 5 }, 1000)),
  cursedPickaxe: await writeNbt(
    pickaxe({ efficiency: 2, fortune: 3, mending: 1, unbreaking: 3, vanishing_curse: 1 }, 1),
  ),
  book: await writeNbt(
    stack("enchanted_book", 1, { stored_enchantments: enchantments({ efficiency: 4 }) }),
  ),
  fakeDiamond: await named("dirt", "Diamond"),
  boastfulDirt: await writeNbt(stack("dirt", 1, { lore: lore("Elytra") })),
  boxOfWheat: await boxOf(stack("wheat", 64), stack("wheat", 3)),
  boxOfFakes: await boxOf(stack("diamond", 1), stack("dirt", 64, { custom_name: text("Diamond") })),
  boxOfTnt: await boxOf(stack("tnt", 1)),
};
