import { itemFacts, type ItemRarity } from "@/module-kit/items";
import { listOf, tagAt, type Tag } from "@/module-kit/nbt";
import { componentsOf, type Components } from "../components";
import { readId } from "../ids";
import type { ContentsLook, StackLook } from "../look";
import { hasNbtTexts } from "../versions";
import { Budget } from "./budget";
import {
  describeAttributes,
  describeBook,
  describeEnchantments,
  describeFireworks,
  describePotion,
  describeTrim,
} from "./details";
import { describeText, type Reading, type Style } from "./text";
import { colorOf, compact, isSet, unlessEmpty, unwrapped, whole } from "./values";

const CONTAINERS = [
  ["container", "container"],
  ["bundle_contents", "bundle"],
  ["charged_projectiles", "projectiles"],
] as const;

/** The components that a look describes, and those that only hide parts of the tooltip. */
const DESCRIBED = new Set([
  ...["custom_name", "item_name", "lore", "rarity", "enchantment_glint_override"],
  ...["enchantments", "stored_enchantments", "damage", "max_damage", "unbreakable"],
  ...["max_stack_size", "potion_contents", "suspicious_stew_effects", "trim", "dyed_color"],
  ...["written_book_content", "writable_book_content", "fireworks", "firework_explosion"],
  ...["attribute_modifiers", "repair_cost"],
  ...["hide_tooltip", "hide_additional_tooltip", "tooltip_display"],
]);

const MAX_LORE_LINES = 40;
const MAX_STACKS = 64;
const LORE_STYLE: Style = { color: "#aa00aa", italic: true };

const RARITIES = ["common", "uncommon", "rare", "epic"] as const;

function rarityOf(saved: Tag | undefined, usual: ItemRarity, isEnchanted: boolean): ItemRarity {
  const rarity = RARITIES.find((name) => name === saved) ?? usual;
  if (!isEnchanted) return rarity;
  return rarity === "common" || rarity === "uncommon" ? "rare" : "epic";
}

function wearOf(components: Components, usualMax: number): StackLook["wear"] {
  const max = components.has("!max_damage") ? 0 : (whole(components.get("max_damage")) ?? usualMax);
  const damage = whole(components.get("damage")) ?? 0;
  return max > 0 ? { damage: Math.max(0, Math.min(damage, max)), max } : undefined;
}

const containerOf = (components: Components) =>
  CONTAINERS.find(([id]) => listOf(components.get(id)).length > 0);

/** A stack without what it holds. */
function describeAlone(stack: Tag, reading: Reading): StackLook {
  const { budget } = reading;
  const cutsBefore = budget.cuts;
  const material = readId(unwrapped(stack, "id")) ?? "unknown";
  const [facts, components] = [itemFacts(material), componentsOf(stack)];
  const name = (id: string, style: Style) => {
    const saved = components.get(id);
    return saved === undefined ? undefined : unlessEmpty(describeText(saved, style, reading));
  };
  const ids = (isWanted: (id: string) => boolean) => {
    const wanted = [...components.keys()].filter(isWanted).sort();
    return unlessEmpty(budget.list(wanted, 30).flatMap((id) => readId(id.replace("!", "")) ?? []));
  };
  const isEmptyContainer = (id: string) =>
    CONTAINERS.some(([name]) => name === id) && listOf(components.get(id)).length === 0;
  const isOther = (id: string) =>
    !DESCRIBED.has(id) && id !== containerOf(components)?.[0] && !isEmptyContainer(id);

  const enchantments = describeEnchantments(components.get("enchantments"), budget);
  const glint = components.get("enchantment_glint_override");
  return compact<StackLook>({
    material,
    count: whole(tagAt(stack, "count")) ?? 1,
    rarity: rarityOf(components.get("rarity"), facts?.rarity ?? "common", Boolean(enchantments)),
    glint: glint === undefined ? Boolean(enchantments ?? facts?.glints) : isSet(glint),
    enchantments,
    storedEnchantments: describeEnchantments(components.get("stored_enchantments"), budget),
    wear: wearOf(components, facts?.maxDamage ?? 0),
    unbreakable: components.has("unbreakable") || undefined,
    maxStack: components.has("!max_stack_size") ? 1 : whole(components.get("max_stack_size")),
    potion: describePotion(components, budget),
    trim: describeTrim(components.get("trim")),
    dyeColor: colorOf(unwrapped(components.get("dyed_color"), "rgb")),
    attributes: describeAttributes(components.get("attribute_modifiers"), budget),
    repairCost: whole(components.get("repair_cost")) || undefined,
    removed: ids((id) => id.startsWith("!")),
    otherData: ids((id) => !id.startsWith("!") && isOther(id)),
    fireworks: describeFireworks(components, budget),
    book: describeBook(components, budget),
    customName: name("custom_name", { italic: true }),
    itemName: name("item_name", {}),
    lore: unlessEmpty(
      budget
        .list(listOf(components.get("lore")), MAX_LORE_LINES, "runs")
        .map((line) => describeText(line, LORE_STYLE, reading)),
    ),
    isCut: budget.cuts > cutsBefore || undefined,
  });
}

/** The stacks directly inside one, by slot. Of two in the same slot, the game keeps the later. */
function stacksIn(saved: Tag | undefined, kind: ContentsLook["kind"]): [number, Tag][] {
  const slots = listOf(saved).map((entry, index): [number, Tag] =>
    kind === "container"
      ? [whole(tagAt(entry, "slot")) ?? index, unwrapped(entry, "item") ?? entry]
      : [index, entry],
  );
  return [...new Map(slots)].sort(([a], [b]) => a - b);
}

export function describeStack(stack: Tag, dataVersion: number): StackLook {
  const reading = { budget: new Budget(), hasNbtTexts: hasNbtTexts(dataVersion) };
  const look = describeAlone(stack, reading);
  // One level after another, so that what is deepest is what a full budget leaves out.
  const waiting = [{ stack, look }];
  for (const outer of waiting) {
    const components = componentsOf(outer.stack);
    const container = containerOf(components);
    if (!container) continue;
    const [id, kind] = container;
    const all = stacksIn(components.get(id), kind);
    const stacks = reading.budget.list(all, MAX_STACKS, "stacks").map(([slot, inner]) => {
      const innerLook = describeAlone(inner, reading);
      waiting.push({ stack: inner, look: innerLook });
      return { slot, look: innerLook };
    });
    outer.look.contents = compact({
      kind,
      stacks,
      omitted: all.length - stacks.length || undefined,
    });
  }
  return look;
}
