import type { Compound, Tag } from "../syntax/nbt";
import { numberIn, numberTag } from "../syntax/nbt";
import { namespaced } from "../world/registries";
import { changeStacksIn } from "./nested";

/**
 * Ways in which a server's plugins or mods may spoil a stack that is loaded into a container, or
 * react at once when a command changes a player's slot or place.
 */
export type Quirks = {
  /** Removes `custom_data`, where plugins keep their own data. */
  stripsPluginData?: boolean;
  /** Replaces each character outside Latin-1 with a question mark. */
  manglesText?: boolean;
  /** The id of an item that vanishes. */
  dropsItem?: string;
  /** No stack is left with more items than this. */
  clampsCount?: number;
  /** The id of an item that leaves a player's slot as it arrives, as coins go into a wallet. */
  absorbsItem?: string;
  /** A player's slot that is emptied gets their next stack of the same item. */
  refillsSlots?: boolean;
  /** A teleport moves nobody, though its command reports it as made. */
  cancelsTeleports?: boolean;
};

function mangled(tag: Tag): Tag {
  if (typeof tag === "string") return tag.replace(/[\u{100}-\u{10ffff}]/gu, "?");
  if (Array.isArray(tag)) return tag.map(mangled);
  return tag instanceof Map ? new Map([...tag].map(([key, part]) => [key, mangled(part)])) : tag;
}

/** What becomes of a saved stack, and of those inside it. */
export function spoil(whole: Compound, quirks: Quirks): Compound | undefined {
  const { clampsCount = Infinity } = quirks;
  const isClamped = (numberIn(whole.get("count")) ?? 1) > clampsCount;
  const stack = isClamped ? new Map(whole).set("count", numberTag(clampsCount)) : whole;
  const [id, components] = [stack.get("id"), stack.get("components")];
  if (quirks.dropsItem && typeof id === "string" && namespaced(id) === namespaced(quirks.dropsItem))
    return undefined;
  if (!(components instanceof Map) || !Object.values(quirks).some(Boolean)) return stack;
  const kept = [...components]
    .filter(([name]) => !quirks.stripsPluginData || name !== "minecraft:custom_data")
    .map(([name, value]): [string, Tag] => {
      const spoiled = changeStacksIn(name, value, (inner) => spoil(inner, quirks));
      return [name, quirks.manglesText ? mangled(spoiled) : spoiled];
    });
  return new Map(stack).set("components", new Map(kept));
}
