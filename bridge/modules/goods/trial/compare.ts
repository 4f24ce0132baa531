import { readStack, type DifficultStack } from "@/lib/modules/goods/stack";
import { canonicalNbt, compoundAt, fieldsOf, joinFields } from "@/module-kit/nbt";
import { errorMessage } from "@/module-kit/shared";

function componentsIn(bytes: Buffer): Map<string, string> {
  const components = compoundAt(bytes, "components");
  const fields = components ? fieldsOf(components) : [];
  return new Map(fields.map((one) => [one.name, canonicalNbt(joinFields([one])).toString("hex")]));
}

function changedComponents(sent: Buffer, back: Buffer): string[] {
  const [before, after] = [componentsIn(sent), componentsIn(back)];
  const names = new Set([...before.keys(), ...after.keys()]);
  return [...names].filter((name) => before.get(name) !== after.get(name));
}

/** Says in a sentence how a stack has changed. Undefined if it is the same item and count. */
export async function changeIn(sent: DifficultStack, back: Buffer | undefined, version: number) {
  const subject = `The ${sent.name}`;
  if (!back) return `${subject} was lost.`;
  const before = await readStack(sent.bytes, version);
  const after = await readStack(back, version).catch(errorMessage);
  if (typeof after === "string") return `${subject} came back unreadable. ${after}`;
  if (after.material !== before.material) return `${subject} came back as ${after.material}.`;
  if (after.count !== before.count)
    return `${subject} came back with a count of ${after.count}, not ${before.count}.`;
  if (after.identity === before.identity) return undefined;
  return `${subject} came back with a change in ${changedComponents(sent.bytes, back).join(", ")}.`;
}
