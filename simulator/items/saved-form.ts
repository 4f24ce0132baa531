import type { Release } from "../release";
import type { ArrayTag, NumberType, Tag } from "../syntax/nbt";
import { compound, isNumber, numberIn, numberTag } from "../syntax/nbt";
import { defaultStackSize, hasDurability } from "../world/item-ids";
import { namespaced } from "../world/registries";

/** Sorts the keys of a JSON text, and makes a bare string of a part that has nothing but its text. */
function tidyPart(_: string, part: unknown): unknown {
  if (typeof part !== "object" || part === null || Array.isArray(part)) return part;
  const entries = Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1));
  return entries.length === 1 && "text" in part ? part.text : Object.fromEntries(entries);
}

function savedText(text: Tag, { snbtTexts }: Release): Tag {
  if (snbtTexts) return text instanceof Map && text.size === 1 ? (text.get("text") ?? text) : text;
  if (typeof text !== "string" || !text.startsWith("{")) return text;
  const json = JSON.stringify(JSON.parse(text, tidyPart));
  return json.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}

function savedEnchantments(value: Tag, { snbtTexts }: Release): Tag {
  if (!(value instanceof Map)) return value;
  const written = value.get("levels") ?? value;
  const levels = new Map<string, Tag>();
  for (const [id, level] of written instanceof Map ? written : [])
    levels.set(namespaced(id), numberTag(numberIn(level) ?? 1));
  const isHidden = numberIn(value.get("show_in_tooltip")) === 0;
  return snbtTexts
    ? levels
    : compound({ levels, show_in_tooltip: isHidden ? numberTag(0, "b") : undefined });
}

const ARRAYS: Partial<Record<NumberType, ArrayTag["type"]>> = { b: "B;", "": "I;", L: "L;" };

/** Before 1.21.5, the game turns each list of bytes, ints or longs in free-form data into an array. */
function withArrays(tag: Tag): Tag {
  if (tag instanceof Map) return new Map([...tag].map(([key, part]) => [key, withArrays(part)]));
  if (!Array.isArray(tag)) return tag;
  const [first] = tag;
  const type = isNumber(first) && ARRAYS[first.type];
  return type ? { type, values: tag.filter(isNumber) } : tag.map(withArrays);
}

/**
 * The game reads a component into an object, and saves that object in its own way. This imitates it
 * for the commonest components. The others are kept as they were written.
 */
export function savedForm(name: string, value: Tag, release: Release): Tag {
  if (/:(custom|item)_name$/.test(name)) return savedText(value, release);
  if (name === "minecraft:lore" && Array.isArray(value))
    return value.map((line) => savedText(line, release));
  if (/:(stored_)?enchantments$/.test(name)) return savedEnchantments(value, release);
  if (/:((max_)?damage|repair_cost|max_stack_size)$/.test(name) && isNumber(value))
    return numberTag(value.value);
  if (/(:custom|entity)_data$/.test(name) && !release.snbtTexts) return withArrays(value);
  return value;
}

/** A stack does not save a component whose value its item has anyway. */
export function isDefault(id: string, name: string, value: Tag): boolean {
  const isEmptyList = Array.isArray(value) && value.length === 0;
  switch (name.replace("minecraft:", "")) {
    case "max_stack_size":
      return numberIn(value) === defaultStackSize(id);
    case "damage":
      return numberIn(value) === 0 && hasDurability(id);
    case "repair_cost":
      return numberIn(value) === 0;
    case "lore":
      return isEmptyList;
    case "container":
      return isEmptyList && /(shulker_box|:chest|:barrel)$/.test(id);
    case "bundle_contents":
      return isEmptyList && id.endsWith("bundle");
    case "enchantments": {
      const levels = value instanceof Map && value.size === 1 ? value.get("levels") : value;
      return levels instanceof Map && levels.size === 0;
    }
    default:
      return false;
  }
}
