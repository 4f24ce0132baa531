import { entriesOf, fieldsOf, isCompound, numberOf, type Compound } from "@/module-kit/nbt";
import { Refusal } from "@/module-kit/shared";
import { readId } from "./ids";
import { DATA_VERSIONS } from "./versions";

/** No component can raise a stack's limit beyond this. */
export const MAX_COUNT = 99;

/** `Slot` comes from a container, and `DataVersion` from Paper's `serializeAsBytes`. */
export const BESIDE_THE_STACK = ["Slot", "DataVersion"];
const KNOWN_FIELDS = ["id", "count", "components", ...BESIDE_THE_STACK];

export const unreadable = (message: string) => new Refusal("goods_unreadable", message);

export function requireDataVersion(dataVersion: number): void {
  const { components: least, highestBelievable: most } = DATA_VERSIONS;
  if (!Number.isInteger(dataVersion) || dataVersion < least || dataVersion > most)
    throw unreadable(`The data version must be from ${least} (Minecraft 1.20.5) to ${most}.`);
}

export function requireCount(count: number | undefined): number {
  if (count === undefined || !Number.isInteger(count) || count < 1 || count > MAX_COUNT)
    throw unreadable(`A stack's count must be a whole number from 1 to ${MAX_COUNT}.`);
  return count;
}

export function requireMaterial(id: unknown): string {
  const material = readId(id);
  if (!material) throw unreadable("The stack has no valid item id.");
  if (material === "air") throw unreadable("Air is not an item.");
  return material;
}

function requireComponents(stack: Compound): void {
  if (stack.components === undefined) return;
  if (!isCompound(stack.components)) throw unreadable("`components` must be a compound.");
  const ids = entriesOf(stack.components).map(([name]) => readId(name.replace(/^!/, "")));
  if (ids.includes(undefined))
    throw unreadable("The stack has a component whose name is not a valid id.");
  if (new Set(ids).size < ids.length) throw unreadable("The stack names a component twice.");
}

/** Refuses what the game would not have saved, since it might load that as something else. */
export function requireSavedForm(stack: Compound, bytes: Uint8Array, dataVersion: number) {
  if ("Count" in stack || "tag" in stack)
    throw unreadable("The stack has `Count` or `tag`, so it comes from before Minecraft 1.20.5.");
  if (Object.keys(stack).some((name) => !KNOWN_FIELDS.includes(name)))
    throw unreadable("A stack has only `id`, `count` and `components`. The game drops the rest.");
  if (stack.DataVersion !== undefined && numberOf(stack.DataVersion) !== dataVersion)
    throw unreadable("The stack's own `DataVersion` is not the one that came with it.");
  requireComponents(stack);
  // Decoding drops a byte order mark, which the game would keep, so the id is read from its bytes.
  const savedId = fieldsOf(bytes).find(({ name }) => name === "id")?.value;
  return {
    material: requireMaterial(typeof stack.id === "string" && savedId?.toString("latin1", 2)),
    count: requireCount(stack.count === undefined ? 1 : numberOf(stack.count)),
  };
}
