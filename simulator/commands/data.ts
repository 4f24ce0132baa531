import type { Tag } from "../syntax/nbt";
import { isNumber, isTooDeep, same, typeOf } from "../syntax/nbt";
import type { NbtPath } from "../syntax/nbt-path";
import { changeAt, readPath } from "../syntax/nbt-path";
import { CHAT_FOLDING, printTag } from "../syntax/print";
import type { Reader } from "../syntax/reader";
import { readCompound, readTag } from "../syntax/snbt";
import { allAt, oneAt, readDataHolder } from "./data-holders";
import type { Action, Command, Source } from "./source";
import { fail, reply, report } from "./source";

function sizeOf(tag: Tag): number {
  if (isNumber(tag)) return Math.floor(tag.value);
  if (tag instanceof Map) return tag.size;
  return typeof tag === "string" || Array.isArray(tag) ? tag.length : tag.values.length;
}

function merged(old: Tag | undefined, added: Tag): Tag {
  if (!(old instanceof Map && added instanceof Map)) return added;
  const result = new Map(old);
  for (const [key, tag] of added) result.set(key, merged(old.get(key), tag));
  return result;
}

function readValues(reader: Reader): (source: Source) => [Tag, ...Tag[]] {
  const origin = reader.literal("value", "from", "string");
  if (origin === "value") {
    const tag = readTag(reader.argument());
    return () => [tag];
  }
  const [find, path] = [readDataHolder(reader), reader.optional(readPath)];
  if (origin === "from") return (source) => allAt(find(source).nbt, path);
  const [start, end] = [0, 1].map(() => reader.optional(() => reader.integer()));
  return (source) => {
    const tag = oneAt(find(source).nbt, path);
    if (typeof tag === "string") return [tag.slice(start, end)];
    if (!isNumber(tag)) fail(`Expected value, got: ${printTag(tag)}`);
    return [printTag(tag).slice(start, end)];
  };
}

type Change = (old: Tag | undefined) => Tag | undefined;
type Edit = { path: Pick<NbtPath, "steps">; changeFor: (source: Source) => Change };

/** A negative index counts from the end. Before 1.21.5, a list ignores a value of another type. */
function inserted(list: Tag, index: number, values: Tag[], { world }: Source): Tag {
  if (!Array.isArray(list)) fail(`Expected a list: got ${printTag(list)}`);
  const at = index < 0 ? list.length + index + 1 : index;
  if (at < 0 || at > list.length) fail(`Invalid list index: ${at}`);
  const fits = (value: Tag) =>
    world.release.snbtTexts || typeOf(value) === typeOf(list[0] ?? value);
  return [...list.slice(0, at), ...values.filter(fits), ...list.slice(at)];
}

function readEdit(reader: Reader, verb: "merge" | "remove" | "modify"): Edit {
  if (verb === "merge") {
    const added = readCompound(reader.argument());
    return {
      path: { steps: [{ filter: new Map() }] },
      changeFor: () => (old) => merged(old, added),
    };
  }
  const path = readPath(reader.argument());
  if (verb === "remove") return { path, changeFor: () => () => undefined };
  const how = reader.literal("set", "merge", "append", "prepend", "insert");
  const index = how === "insert" ? reader.argument().integer() : how === "append" ? -1 : 0;
  const findValues = readValues(reader);
  const changeFor = (source: Source): Change => {
    const values = findValues(source);
    if (values.some((value) => isTooDeep(value, path.steps.length)))
      fail("Resulting NBT too deeply nested");
    if (how === "set") return () => values.at(-1);
    if (how !== "merge") return (old) => inserted(old ?? [], index, values, source);
    return (old = new Map()) => {
      const other = [...values, old].find((tag) => !(tag instanceof Map));
      return other === undefined
        ? values.reduce(merged, old)
        : fail(`Expected object, got: ${printTag(other)}`);
    };
  };
  return { path, changeFor };
}

export const data: Command = (reader): Action => {
  const verb = reader.literal("get", "merge", "modify", "remove");
  const find = readDataHolder(reader);
  if (verb === "get") {
    const path = reader.optional(readPath);
    return (source) => {
      const { nbt, heading } = find(source);
      const tag = oneAt(nbt, path);
      // Inside a function nobody reads the text, which can be long to make.
      const text = source.isSilent ? "" : printTag(tag, CHAT_FOLDING);
      return reply(source, `${heading}: ${text}`, path ? sizeOf(tag) : 1);
    };
  }
  const { path, changeFor } = readEdit(reader, verb);
  return (source) => {
    const [change, { nbt, write }] = [changeFor(source), find(source)];
    let changes = 0;
    const edited = changeAt(nbt, path, (old) => {
      const changed = change(old);
      if (!same(old, changed)) changes += 1;
      return changed;
    });
    if (changes === 0) fail("Nothing changed. The specified properties already have these values");
    return report(source, write(edited), changes);
  };
};
