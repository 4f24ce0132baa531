import { Refusal } from "@/module-kit/shared";
import { membersOf, rewrite, sourceOf } from "./json-text";
import { readFile } from "./read-file";
import {
  defaultOf,
  FILE_VERSION,
  INHERIT,
  isCategory,
  ITEM_MAPS,
  KINDS,
  OLD_CATEGORIES,
  partsOf,
  valueOf,
  type Value,
} from "./settings";

export interface Edit {
  set?: Iterable<readonly [setting: string, value: Value]>;
  /** Item ids to add. They are written the way the mod writes an item that it discovers. */
  add?: Iterable<string>;
  remove?: Iterable<string>;
  /**
   * Another version of the file. Its keys that Classeur does not know are copied, unless the edited
   * file already has them.
   */
  keysOf?: string;
}

/**
 * Applies an edit, and leaves the other lines as they are. A version 1 file is also converted to
 * the current version.
 */
export function editFile(text: string, edit: Edit = {}, reading = readFile(text)): string {
  const { root, values, isOld } = reading;
  if (!root) throw new Refusal("invalid_config", "The file is not a JSON object.");
  const nodes = new Map(membersOf(root).map(({ name, value }) => [name, value]));
  const top = new Map<string, string | null>();
  const inner = new Map<string, Map<string, string | null>>();
  const put = (key: string, id: string, written: string | null) =>
    inner.set(key, (inner.get(key) ?? new Map<string, string | null>()).set(id, written));
  const listed = new Set(reading.ids);

  function set(setting: string, value: Value): void {
    const { kind, subject: id = "Global" } = partsOf(setting) ?? {};
    const written = JSON.stringify(value);
    const isDefault = value === defaultOf(setting);
    if (!kind || isCategory(id))
      return void top.set(setting, isDefault && !nodes.has(setting) ? null : written);
    put(ITEM_MAPS[kind].map, id, isDefault ? null : written);
    put(ITEM_MAPS[kind].alias, id, null);
    // Keep the id in `forcedItems`. If only this map named it, the file would otherwise lose it.
    if (listed.has(id) || !isDefault) put("forcedItems", id, JSON.stringify(id));
  }

  if (isOld) {
    top.set("configVersion", String(FILE_VERSION));
    for (const category of OLD_CATEGORIES.filter((one) => nodes.has(`multiplier${one}`))) {
      top.set(`multiplier${category}`, null);
      top.set(`percent${category}`, String(valueOf(values, `percent${category}`)));
    }
  }
  for (const id of edit.add ?? []) {
    if (listed.has(id)) continue;
    put("forcedItems", id, JSON.stringify(id));
    put(ITEM_MAPS.percent.map, id, String(INHERIT));
  }
  for (const [setting, value] of edit.set ?? []) set(setting, value);
  for (const id of edit.remove ?? []) {
    put("forcedItems", id, null);
    for (const kind of KINDS) for (const map of Object.values(ITEM_MAPS[kind])) put(map, id, null);
  }
  const { keysOf } = edit;
  for (const { name, value } of keysOf ? readFile(keysOf).unknown : [])
    if (!nodes.has(name)) top.set(name, sourceOf(keysOf ?? "", value));

  for (const [key, rewrites] of inner) {
    const [node, isList] = [nodes.get(key), key === "forcedItems"];
    const fitting = node?.type === (isList ? "array" : "object") ? node : undefined;
    if (fitting ?? [...rewrites.values()].some(Boolean))
      top.set(key, rewrite(text, fitting, isList ? "[]" : "{}", 1, rewrites));
  }
  const [before, after] = [text.slice(0, root.offset), text.slice(root.offset + root.length)];
  return before + rewrite(text, root, "{}", 0, top) + after;
}
