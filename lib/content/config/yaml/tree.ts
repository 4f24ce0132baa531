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
  // Rarity names are keys in any case.
  return node.entries.get(String(step)) ?? node.entries.get(String(step).toLowerCase());
}

/** Where to point for a path: at a value, else at the key of the nearest thing that is written. */
export function offsetOf(start: YamlEntry, path: readonly PropertyKey[], atKey = false): number {
  let found = start;
  for (const step of path) {
    // A single value stands for a list of one, so a step may lead nowhere.
    const next = child(found.node, step);
    if (!next) break;
    found = next;
  }
  return found.node.kind === "scalar" && !atKey ? found.node.offset : found.keyOffset;
}

/** Ends the reading of a file. */
export class Unreadable extends Error {
  constructor(
    readonly offset: number,
    readonly remark: Remark,
  ) {
    super(remark.key);
  }
}
