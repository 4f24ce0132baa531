// The keys of `values` in skyblock.yml, and which of them decides a block's value.
import { bareName, hasTag, tableName, tagSize } from "../blocks/families";

export interface ValueRule {
  /** The key as the file has it. */
  written: string;
  /** In lower case, and without `minecraft:`. */
  key: string;
  kind: "block" | "pattern" | "tag";
  value: number;
}

export function readRule(written: string, value: number): ValueRule {
  const text = written.trim().toLowerCase();
  const rule = { written, value };
  if (text.startsWith("#")) return { ...rule, kind: "tag", key: `#${bareName(text.slice(1))}` };
  if (text.includes("*")) return { ...rule, kind: "pattern", key: bareName(text) };
  return { ...rule, kind: "block", key: tableName(text) };
}

export const readRules = (values: Record<string, number>): ValueRule[] =>
  Object.entries(values).map(([written, value]) => readRule(written, value));

/** A regular expression with many stars could take very long to fail. */
function fits(pattern: string, name: string): boolean {
  const [start = "", ...parts] = pattern.split("*");
  const end = parts.pop() ?? "";
  if (!name.startsWith(start) || !name.endsWith(end)) return false;
  let at = start.length;
  for (const part of parts) {
    at = name.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return at <= name.length - end.length;
}

export function covers({ kind, key }: ValueRule, block: string): boolean {
  if (kind === "tag") return hasTag(block, key.slice(1));
  return kind === "pattern" ? fits(key, tableName(block)) : key === tableName(block);
}

/**
 * A block takes the rule that names it, or else the longest pattern that fits it, or else the smallest
 * tag that holds it. Between two equals, the first in the file wins.
 */
export function ruleFinder(rules: readonly ValueRule[]): (block: string) => ValueRule | undefined {
  const ofKind = (kind: ValueRule["kind"]) => rules.filter((rule) => rule.kind === kind);
  const named = new Map(ofKind("block").map((rule) => [rule.key, rule]));
  const groups = [
    ...ofKind("pattern").sort((a, b) => b.key.length - a.key.length),
    ...ofKind("tag").sort((a, b) => tagSize(a.key.slice(1)) - tagSize(b.key.slice(1))),
  ];
  return (block) => named.get(tableName(block)) ?? groups.find((rule) => covers(rule, block));
}
