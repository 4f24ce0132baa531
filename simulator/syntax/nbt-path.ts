import type { Compound, Tag } from "./nbt";
import { contains, isNumber, same } from "./nbt";
import type { Reader } from "./reader";
import { readCompound } from "./snbt";

type Step = { key: string } | { index: number } | { elements: Tag | null } | { filter: Compound };
export type NbtPath = { text: string; steps: Step[] };

function readSubscript(reader: Reader): Step {
  if (reader.accept("]")) return { elements: null };
  const step =
    reader.next === "{" ? { elements: readCompound(reader) } : { index: reader.integer() };
  reader.expect("]");
  return step;
}

export function readPath(reader: Reader): NbtPath {
  const start = reader.at;
  const steps: Step[] = [];
  do {
    if (reader.next === "{") steps.push({ filter: readCompound(reader) });
    else if (reader.take(/^\[/)) steps.push(readSubscript(reader));
    else {
      if (steps.length > 0) reader.expect(".");
      const key = /["']/.test(reader.next) ? reader.string() : reader.take(/^[^ "'[\].{}]+/);
      steps.push({ key: key || reader.fail("Invalid NBT path element") });
    }
  } while (!reader.done && reader.next !== " ");
  return { text: reader.input.slice(start, reader.at), steps };
}

function elementsOf(tag: Tag): Tag[] {
  if (Array.isArray(tag)) return tag;
  return typeof tag === "string" || tag instanceof Map || isNumber(tag) ? [] : tag.values;
}

function follow(tag: Tag, step: Step): Tag[] {
  if ("filter" in step) return contains(tag, step.filter) ? [tag] : [];
  if ("elements" in step) {
    const { elements } = step;
    return elementsOf(tag).filter((one) => !elements || contains(one, elements));
  }
  let found: Tag | undefined;
  if ("key" in step) found = tag instanceof Map ? tag.get(step.key) : undefined;
  else found = elementsOf(tag).at(step.index);
  return found === undefined ? [] : [found];
}

export const tagsAt = (root: Tag, { steps }: Pick<NbtPath, "steps">): Tag[] =>
  steps.reduce<Tag[]>((tags, step) => tags.flatMap((tag) => follow(tag, step)), [root]);

type Change = (old: Tag | undefined) => Tag | undefined;

/**
 * Replaces the tag at the path, creating missing compounds. If `change` returns undefined, the tag
 * is removed.
 */
export const changeAt = (root: Tag, { steps }: Pick<NbtPath, "steps">, change: Change): Tag =>
  rewrite(root, steps, change) ?? root;

function rewrite(root: Tag, [step, ...rest]: Step[], change: Change): Tag | undefined {
  if (!step) return root;
  const changed = (old: Tag | undefined) => {
    const [next] = rest;
    if (!next) return change(old);
    const blank = "filter" in next ? next.filter : "key" in next ? new Map<string, Tag>() : [];
    const inner = rewrite(old ?? blank, rest, change);
    return old === undefined && same(inner, blank) ? undefined : inner;
  };
  if ("key" in step && root instanceof Map) {
    const [copy, value] = [new Map(root), changed(root.get(step.key))];
    if (value === undefined) copy.delete(step.key);
    else copy.set(step.key, value);
    return copy;
  }
  if ("filter" in step) return contains(root, step.filter) ? changed(root) : root;
  if (!Array.isArray(root)) return root;
  const isChosen = (element: Tag, at: number) =>
    "index" in step
      ? at === step.index || at === root.length + step.index
      : follow([element], step).length > 0;
  if ("elements" in step && step.elements && rest.length > 0 && !root.some(isChosen)) {
    // To write inside an element that is not there, the game adds the filter itself as one.
    const added = changed(step.elements);
    return added === undefined || same(added, step.elements) ? root : [...root, added];
  }
  return root
    .map((element, at) => (isChosen(element, at) ? changed(element) : element))
    .filter((element) => element !== undefined);
}
