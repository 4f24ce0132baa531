// The parts of a look that each come from one or two components.
import { enchantmentFacts } from "@/module-kit/items";
import { entriesOf, isCompound, listOf, stringOf, tagAt, type Tag } from "@/module-kit/nbt";
import type { Components } from "../components";
import { readId } from "../ids";
import type { AttributeLook, EffectLook, ExplosionLook, StackLook } from "../look";
import type { Budget } from "./budget";
import {
  colorOf,
  compact,
  finite,
  isSet,
  unlessEmpty,
  unsignedByte,
  unwrapped,
  whole,
} from "./values";

/** Stands for a trim that is defined in place, or for any other id that cannot be read. */
const UNKNOWN = "unknown";

const MAX_ENCHANTMENTS = 64;

export function describeEnchantments(tag: Tag | undefined, budget: Budget) {
  const all = entriesOf(unwrapped(tag, "levels")).flatMap(([name, level]) => {
    const id = readId(name);
    return id ? [{ id, level: whole(level) ?? 0 }] : [];
  });
  // The game's own come first, so that no number of made-up ones can push a curse off the list.
  const rank = (id: string) => `${enchantmentFacts(id) ? 0 : 1}${id}`;
  all.sort((a, b) => (rank(a.id) < rank(b.id) ? -1 : 1));
  return unlessEmpty(budget.list(all, MAX_ENCHANTMENTS, "enchantments"));
}

const describeEffect = (effect: Tag, usualTicks: number): EffectLook => ({
  id: readId(tagAt(effect, "id")) ?? UNKNOWN,
  amplifier: unsignedByte(tagAt(effect, "amplifier")),
  ticks: whole(tagAt(effect, "duration")) ?? usualTicks,
});

const STEW_TICKS = 160;

export function describePotion(components: Components, budget: Budget): StackLook["potion"] {
  const [potion, stew] = [
    components.get("potion_contents"),
    components.get("suspicious_stew_effects"),
  ];
  if (potion === undefined && stew === undefined) return undefined;
  const effects = [
    ...listOf(tagAt(potion, "custom_effects")).map((effect) => describeEffect(effect, 0)),
    ...listOf(stew).map((effect) => describeEffect(effect, STEW_TICKS)),
  ];
  return compact({
    id: readId(unwrapped(potion, "potion")),
    color: colorOf(tagAt(potion, "custom_color")),
    effects: unlessEmpty(budget.list(effects, 50)),
  });
}

export const describeTrim = (trim: Tag | undefined): StackLook["trim"] =>
  trim === undefined
    ? undefined
    : {
        pattern: readId(tagAt(trim, "pattern")) ?? UNKNOWN,
        material: readId(tagAt(trim, "material")) ?? UNKNOWN,
      };

export function describeBook(components: Components, budget: Budget): StackLook["book"] {
  const signed = components.get("written_book_content");
  const book = signed ?? components.get("writable_book_content");
  if (book === undefined) return undefined;
  const pages = listOf(tagAt(book, "pages")).length;
  if (signed === undefined) return { pages };
  const plain = (tag: Tag | undefined) =>
    budget.text((stringOf(tag) ?? "").replace(/§.?/gs, ""), 100);
  return {
    title: plain(unwrapped(tagAt(book, "title"), "raw")),
    author: plain(tagAt(book, "author")),
    generation: whole(tagAt(book, "generation")) ?? 0,
    pages,
  };
}

function describeExplosion(explosion: Tag, budget: Budget): ExplosionLook {
  const colors = (name: string) =>
    budget.list(listOf(tagAt(explosion, name)), 16).map((color) => colorOf(color) ?? 0);
  return {
    shape: readId(tagAt(explosion, "shape")) ?? UNKNOWN,
    colors: colors("colors"),
    fadeColors: colors("fade_colors"),
    hasTrail: isSet(tagAt(explosion, "has_trail")),
    hasTwinkle: isSet(tagAt(explosion, "has_twinkle")),
  };
}

export function describeFireworks(components: Components, budget: Budget): StackLook["fireworks"] {
  const [rocket, star] = [components.get("fireworks"), components.get("firework_explosion")];
  if (rocket === undefined)
    return star === undefined ? undefined : { explosions: [describeExplosion(star, budget)] };
  const explosions = budget.list(listOf(tagAt(rocket, "explosions")), 16);
  return {
    flight: unsignedByte(tagAt(rocket, "flight_duration")),
    explosions: explosions.map((explosion) => describeExplosion(explosion, budget)),
  };
}

const OPERATIONS = ["add_value", "add_multiplied_base", "add_multiplied_total"] as const;

export function describeAttributes(tag: Tag | undefined, budget: Budget) {
  if (tag === undefined) return undefined;
  const modifiers = listOf(unwrapped(tag, "modifiers")).filter(isCompound);
  return budget.list(modifiers, 50).map((modifier): AttributeLook => ({
    id: (readId(modifier.type) ?? UNKNOWN).replace(/^(?:generic|player|zombie)\./, ""),
    amount: finite(modifier.amount) ?? 0,
    operation: OPERATIONS.find((operation) => operation === modifier.operation) ?? "add_value",
    slot: readId(modifier.slot) ?? "any",
  }));
}
