import type { Release } from "../release";
import { flawOf, isComponent } from "../syntax/components";
import type { Compound, Tag } from "../syntax/nbt";
import { numberIn } from "../syntax/nbt";
import type { Stack } from "../world/inventory";
import { stackTag } from "../world/inventory";
import { isItem } from "../world/item-ids";
import { namespaced } from "../world/registries";
import { changeStacksIn } from "./nested";
import { isDefault, savedForm } from "./saved-form";

const LARGEST_COUNT = 99;

type Complain = (problem: string) => void;

/** Any mod may be installed on Fabric, so every id outside the game's namespace exists there. */
const isModded = (id: string, { flavour }: Release) =>
  flavour === "fabric" && !id.startsWith("minecraft:");

/** The components as the game would save them. It leaves out each one that it cannot read. */
export function loadComponents(
  id: string,
  written: Compound,
  release: Release,
  complain: Complain = () => {},
): Compound {
  const components: Compound = new Map();
  const loadInner = (inner: Compound) => {
    const stack = loadStack(inner, release, complain);
    const saved = stack && stackTag(stack);
    // From 26.1, a stack inside another leaves out a count of 1.
    if (stack?.count === 1 && release.since("26.1")) saved?.delete("count");
    return saved;
  };
  for (const [key, value] of written) {
    const name = namespaced(key.replace(/^!/, ""));
    if (isModded(name, release)) components.set(key, value);
    else if (!isComponent(name, release)) complain(`No component with type: '${name}'`);
    else if (key.startsWith("!")) components.set(`!${name}`, new Map<string, Tag>());
    else {
      const flaw = flawOf(name, value, release);
      if (flaw) complain(`${name}: ${flaw}`);
      else {
        const saved = savedForm(name, changeStacksIn(name, value, loadInner), release);
        if (!isDefault(id, name, saved)) components.set(name, saved);
      }
    }
  }
  return components;
}

/**
 * Reads a saved stack, and keeps what it can. An unknown item is lost, a count out of range becomes
 * 1, and a count above the item's stack size is kept.
 */
export function loadStack(tag: Compound, release: Release, complain: Complain): Stack | undefined {
  const [name, written] = [tag.get("id"), tag.get("components")];
  const id = namespaced(typeof name === "string" ? name : "");
  if (id === "minecraft:air" || !(isItem(id, release) || isModded(id, release))) {
    complain(`Unknown registry key in ResourceKey[minecraft:root / minecraft:item]: ${id}`);
    return undefined;
  }
  const count = Math.trunc(numberIn(tag.get("count")) ?? 1);
  const components = written instanceof Map ? written : new Map<string, Tag>();
  return {
    id,
    count: count >= 1 && count <= LARGEST_COUNT ? count : 1,
    components: loadComponents(id, components, release, complain),
  };
}
