import { nearestNames } from "@/module-kit/shared";
import { BLOCK_TAGS, isKnownBlock, KNOWN_BLOCKS, tagSize } from "../blocks/families";
import { widestZone } from "../scoring/curve";
import { covers, readRule, readRules, type ValueRule } from "../scoring/value-rules";
import { valueOf, worthOf } from "../scoring/values";
import { judgeId } from "./judge-id";
import { error, warning, type Found } from "./remark";
import type { WrittenSettings } from "./schema";

export const CHEST_SLOTS = 27;
/** Each one is tried on every block. A block's own name costs nothing, so those have no limit. */
const MAX_GROUPS = 200;
const KEY = /^#?(?:[a-z0-9_.*-]+:)?[a-z0-9_./*-]+$/;

/** Suggestions are slow to find, and the editor checks the file at every key that is pressed. */
const MAX_SUGGESTED = 10;

function judgeBlock(rule: ValueRule, file: WrittenSettings, suggests: () => boolean): Found[1] {
  const { written, key, value } = rule;
  const { cutFrom } = worthOf(key, file);
  if (!isKnownBlock(key) && !key.includes(":")) {
    if (tagSize(key) > 0) return warning("tag_without_hash", { written, tag: `#${key}` });
    const [near = "none"] = suggests() ? nearestNames(key, KNOWN_BLOCKS) : [];
    return warning("unknown_block", { written, near });
  }
  const most = valueOf(key, file);
  if (cutFrom) return warning("above_its_share", { written, most, base: cutFrom });
  return most < value ? warning("idle_rule", { written }) : undefined;
}

function judgeGroup(rule: ValueRule, file: WrittenSettings): Found[1] {
  const { written, key, kind } = rule;
  if (kind === "tag" && tagSize(key.slice(1)) === 0) {
    const [near] = nearestNames(key.slice(1), BLOCK_TAGS);
    return error("unknown_block_tag", { written, near: near ? `#${near}` : "none" });
  }
  if (!/[a-z0-9]/.test(key)) return error("pattern_of_all", { written });
  // Nothing is known of a mod's blocks.
  if (key.includes(":")) return undefined;
  const blocks = KNOWN_BLOCKS.filter((block) => covers(rule, block));
  if (blocks.length === 0) return warning("empty_pattern", { written });
  const decides = (block: string) => worthOf(block, file).rule?.written === written;
  return blocks.some(decides) ? undefined : warning("idle_rule", { written });
}

function* remarksOnValues(file: WrittenSettings): Generator<Found> {
  const rules = readRules(file.values);
  if (rules.filter(({ kind }) => kind !== "block").length > MAX_GROUPS) {
    yield [["values"], error("too_many_groups", { most: MAX_GROUPS })];
    return;
  }
  const firsts = new Map<string, string>();
  let suggested = 0;
  for (const rule of rules) {
    const { written, key, kind } = rule;
    const [path, first] = [["values", written], firsts.get(key)];
    firsts.set(key, first ?? written);
    if (!KEY.test(key)) yield [path, error("invalid_block", { written })];
    else if (first) yield [path, error("same_block", { written, first })];
    else if (kind !== "block") yield [path, judgeGroup(rule, file)];
    else yield [path, judgeBlock(rule, file, () => suggested++ < MAX_SUGGESTED)];
  }
}

function* remarksOnChest({ chest }: WrittenSettings): Generator<Found> {
  const items = Object.keys(chest);
  if (items.length > CHEST_SLOTS) {
    yield [["chest"], error("full_chest", { most: CHEST_SLOTS })];
    return;
  }
  for (const written of items) yield [["chest", written], judgeId(written, "ITEM")];
}

export function* remarksOnIslands(file: WrittenSettings): Generator<Found> {
  yield* remarksOnValues(file);
  yield* remarksOnChest(file);
  const most = widestZone(file.cell_side);
  if (file.last_zone > most) yield [["last_zone"], error("zone_over_cell", { most })];
  if (file.first_zone > file.last_zone) yield [["first_zone"], error("shrinking_zone")];
  if (file.anchor_level > file.max_level) yield [["anchor_level"], warning("no_anchors")];
  if (file.corridor_width % 2 === 0) yield [["corridor_width"], error("even_corridor")];
  if (file.deck_width > file.corridor_width) yield [["deck_width"], error("deck_over_corridor")];
}

/** YAML takes `#logs: 2` for a comment, so the value would be lost without a word. */
export function* unquotedTags(text: string) {
  let start = 0;
  for (const [index, line] of text.split("\n").entries()) {
    const [, indent = "", tag = ""] = /^(\s+)(#(?:minecraft:)?\w+) ?: *\d/.exec(line) ?? [];
    const place = { line: index + 1, column: indent.length + 1, offset: start + indent.length };
    if (tag && tagSize(readRule(tag, 0).key.slice(1)) > 0)
      yield { ...place, length: tag.length, tag };
    start += line.length + 1;
  }
}
