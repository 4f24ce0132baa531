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

/** Components whose values the simulator keeps without looking at them. */
const unchecked = (names: string, versions: Omit<Component, "check"> = {}) =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, { check: () => true, ...versions }]));

/** Until 1.21.5, the levels may stand alone or under `levels`. From then on, they stand alone. */
const enchantments: Check = (tag, release) => {
  const levels = tag instanceof Map && !release.snbtTexts ? (tag.get("levels") ?? tag) : tag;
  const isLevel = (level: Tag) => isNumber(level) && level.value >= 0 && level.value <= 255;
  return levels instanceof Map && [...levels.values()].every(isLevel);
};

const COMPONENTS = new Map<string, Component>(
  Object.entries<Component>({
    ...unchecked(`attribute_modifiers banner_patterns base_color bees block_entity_data block_state
      bucket_entity_data can_break can_place_on container_loot debug_stick_state dyed_color
      entity_data firework_explosion fireworks instrument intangible_projectile lock
      lodestone_tracker map_decorations map_id max_damage note_block_sound ominous_bottle_amplifier
      pot_decorations potion_contents profile recipes repair_cost suspicious_stew_effects tool trim
      writable_book_content written_book_content`),
    ...unchecked("fire_resistant", { until: "1.21.2" }),
    ...unchecked("hide_tooltip", { until: "1.21.5" }),
    ...unchecked("map_color", { until: "26.3" }),
    ...unchecked("jukebox_playable", { since: "1.21" }),
    ...unchecked(
      `damage_resistant death_protection enchantable equippable glider repairable tooltip_style
      use_cooldown use_remainder`,
      { since: "1.21.2" },
    ),
    ...unchecked(
      `axolotl/variant blocks_attacks break_sound painting/variant potion_duration_scale
      provides_banner_patterns provides_trim_material salmon/size tropical_fish/base_color
      tropical_fish/pattern tropical_fish/pattern_color weapon`,
      { since: "1.21.5" },
    ),
    ...unchecked(
      "attack_range damage_type kinetic_weapon minimum_attack_charge piercing_weapon use_effects",
      { since: "1.21.11" },
    ),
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
    enchantments: { check: enchantments },
    stored_enchantments: { check: enchantments },
    charged_projectiles: { check: list },
    unbreakable: { check: map },
    container: { check: list },
    bundle_contents: { check: list },
    hide_additional_tooltip: { check: map, until: "1.21.5" },
    tooltip_display: { check: map, since: "1.21.5" },
  }).map(([name, component]) => [`minecraft:${name}`, component]),
);

export function isComponent(name: string, release: Release): boolean {
  const { check, since = "1", until } = COMPONENTS.get(name) ?? {};
  return check !== undefined && release.since(since) && !(until && release.since(until));
}

/** Why the game refuses this value for a component, or undefined if it does not. */
export function flawOf(name: string, tag: Tag, release: Release): string | undefined {
  try {
    return COMPONENTS.get(name)?.check(tag, release) ? undefined : "Not a valid value";
  } catch (error) {
    if (!(error instanceof BadText)) throw error;
    return error.message;
  }
}

export function readComponentId(reader: Reader): string {
  const start = reader.at;
  const name = reader.id();
  if (!isComponent(name, reader.release)) reader.fail(`Unknown item component '${name}'`, start);
  return name;
}

export function readComponentValue(reader: Reader, name: string): Tag {
  const start = reader.at;
  const tag = readTag(reader);
  const flaw = flawOf(name, tag, reader.release);
  return flaw ? reader.fail(`Malformed '${name}' component: '${flaw}'`, start) : tag;
}
