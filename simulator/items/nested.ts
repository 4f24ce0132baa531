import type { Compound, Tag } from "../syntax/nbt";
import { compoundsIn } from "../syntax/nbt";

/** Changes a saved stack. Undefined takes it out. */
type Change = (stack: Compound) => Compound | undefined;

/** Applies a change to each stack that a component holds. Other components come back as they are. */
export function changeStacksIn(name: string, value: Tag, change: Change): Tag {
  if (name === "minecraft:bundle_contents" || name === "minecraft:charged_projectiles")
    return compoundsIn(value).flatMap((stack) => change(stack) ?? []);
  if (name !== "minecraft:container") return value;
  return compoundsIn(value).flatMap((entry) => {
    const stack = entry.get("item");
    const changed = stack instanceof Map ? change(stack) : undefined;
    return changed ? [new Map(entry).set("item", changed)] : [];
  });
}
