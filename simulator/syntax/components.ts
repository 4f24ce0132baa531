import type { Release } from "../release";
import type { Tag } from "./nbt";
import { isNumber, plain } from "./nbt";
import type { Reader } from "./reader";
import { readTag } from "./snbt";
import type { TextRun } from "./text";
import { BadText, parseJsonText, runsOf } from "./text";

type Check = (tag: Tag, release: Release) => boolean;
type Component = { check: Check; since?: string; until?: string };

/**
 * Before 1.21.5, an item's text is JSON inside a string. From then on, a string is literal text.
 */
export function itemText(tag: Tag, release: Release): TextRun[] {
  if (release.snbtTexts) return runsOf(plain(tag), release);
  if (typeof tag !== "string") throw new BadText("Not a string");
  return runsOf(/^[a-z]\w*$/i.test(tag) ? tag : parseJsonText(tag), release);
}

const text: Check = (tag, release) => Array.isArray(itemText(tag, release));
const map: Check = (tag) => tag instanceof Map;
const list: Check = (tag) => Array.isArray(tag);
const id: Check = (tag) => typeof tag === "string" && /^([a-z\d_.-]+:)?[a-z\d_./-]+$/.test(tag);

const COMPONENTS = new Map<string, Component>(
  Object.entries<Component>({
    custom_data: { check: map },
    item_name: { check: text },
    custom_name: { check: text },
    lore: {
      check: (tag, release) =>
        Array.isArray(tag) && tag.length <= 256 && tag.every((line) => text(line, release)),
    },
    enchantment_glint_override: { check: isNumber },
    item_model: { check: id, since: "1.21.2" },
    custom_model_data: {
      check: (tag, release) => (release.since("1.21.4") ? tag instanceof Map : isNumber(tag)),
    },
    max_stack_size: { check: (tag) => isNumber(tag) && tag.value >= 1 && tag.value <= 99 },
    rarity: { check: (tag) => ["common", "uncommon", "rare", "epic"].some((one) => one === tag) },
    food: {
      check: (tag) => tag instanceof Map && tag.has("nutrition") && tag.has("saturation"),
    },
    consumable: { check: map, since: "1.21.2" },
    damage: { check: isNumber },
    enchantments: { check: map },
    unbreakable: { check: map },
    container: { check: list },
    bundle_contents: { check: list },
    hide_additional_tooltip: { check: map, until: "1.21.5" },
    tooltip_display: { check: map, since: "1.21.5" },
  }).map(([name, component]) => [`minecraft:${name}`, component]),
);

export function readComponentId(reader: Reader): string {
  const start = reader.at;
  const name = reader.id();
  const { check, since = "1", until } = COMPONENTS.get(name) ?? {};
  if (!check || !reader.release.since(since) || (until && reader.release.since(until))) {
    reader.fail(`Unknown item component '${name}'`, start);
  }
  return name;
}

export function readComponentValue(reader: Reader, name: string): Tag {
  const start = reader.at;
  const tag = readTag(reader);
  let why = "Not a valid value";
  try {
    if (COMPONENTS.get(name)?.check(tag, reader.release)) return tag;
  } catch (error) {
    if (!(error instanceof BadText)) throw error;
    why = error.message;
  }
  reader.fail(`Malformed '${name}' component: '${why}'`, start);
}
