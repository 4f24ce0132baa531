import type { KeyPath, Remark } from "@/lib/content/catalog/finding";

export type ScalarValue = string | number | boolean | Date;

/** A YAML file as Bukkit sees it: aliases and merges resolved, null values gone. */
export type YamlNode = YamlScalar | YamlList | YamlSection;

export interface YamlScalar {
  kind: "scalar";
  offset: number;
  value: ScalarValue;
  /** The text as typed, without its quotes. */
  source: string;
}

export interface YamlList {
  kind: "list";
  offset: number;
  items: YamlNode[];
}

export interface YamlSection {
  kind: "section";
  offset: number;
  entries: Map<string, YamlEntry>;
}

export interface YamlEntry {
  keyOffset: number;
  node: YamlNode;
}

export type Report = (offset: number, remark: Remark, path?: KeyPath) => void;

export const emptySection = (offset = 0): YamlSection => ({
  kind: "section",
  offset,
  entries: new Map(),
});

function child(node: YamlNode, step: PropertyKey): YamlEntry | undefined {
  if (node.kind === "list") {
    const item = node.items[Number(step)];
    return item && { keyOffset: item.offset, node: item };
  }
  if (node.kind === "scalar") return undefined;
  // A path names a rarity in upper case, but the file may write it in lower case.
  return node.entries.get(String(step)) ?? node.entries.get(String(step).toLowerCase());
}

/**
 * The offset at which to report a problem with `path`. It follows the path as far as the file has
 * it, then points at the value if that is a scalar, and otherwise at the key.
 */
export function offsetOf(start: YamlEntry, path: readonly PropertyKey[], atKey = false): number {
  let found = start;
  for (const step of path) {
    // A step may not exist, for example an index into a single value that stands for a list.
    const next = child(found.node, step);
    if (!next) break;
    found = next;
  }
  return found.node.kind === "scalar" && !atKey ? found.node.offset : found.keyOffset;
}

/** Thrown for a fault that makes the whole file unreadable. */
export class Unreadable extends Error {
  constructor(
    readonly offset: number,
    readonly remark: Remark,
  ) {
    super(remark.key);
  }
}
