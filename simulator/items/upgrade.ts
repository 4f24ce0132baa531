import type { Release } from "../release";
import { dataVersionOf } from "../release";
import type { Compound, Tag } from "../syntax/nbt";
import { compound, compoundsIn, decimalTag, isNumber, numberIn, numberTag } from "../syntax/nbt";
import { changeStacksIn } from "./nested";
import { upgradeText } from "./upgrade-text";

/** Rewrites a copy of a stack's components, by their full names. */
type Fix = (components: Compound) => void;

function update(components: Compound, name: string, change: (old: Tag) => Tag): void {
  const old = components.get(`minecraft:${name}`);
  if (old !== undefined) components.set(`minecraft:${name}`, change(old));
}

/** A compound with one of its keys changed, if it has that key. */
function withKey(tag: Tag, key: string, change: (old: Tag) => Tag): Tag {
  const old = tag instanceof Map ? tag.get(key) : undefined;
  return tag instanceof Map && old !== undefined ? new Map(tag).set(key, change(old)) : tag;
}

const fireResistance: Fix = (components) => {
  if (components.delete("minecraft:fire_resistant"))
    components.set("minecraft:damage_resistant", compound({ types: "#minecraft:is_fire" }));
};

const attributeNames: Fix = (components) => {
  const rename = (id: Tag) =>
    typeof id === "string" ? id.replace(/\b(generic|player|zombie)\./, "") : id;
  const renameAll = (list: Tag) => compoundsIn(list).map((one) => withKey(one, "type", rename));
  update(components, "attribute_modifiers", (old) => withKey(old, "modifiers", renameAll));
};

const modelData: Fix = (components) =>
  update(components, "custom_model_data", (old) =>
    isNumber(old) ? compound({ floats: [decimalTag(old.value, "f")] }) : old,
  );

const texts: Fix = (components) => {
  for (const name of ["custom_name", "item_name"]) update(components, name, upgradeText);
  update(components, "lore", (lines) => (Array.isArray(lines) ? lines.map(upgradeText) : lines));
  const pages = (old: Tag) => compoundsIn(old).map((page) => withKey(page, "raw", upgradeText));
  update(components, "written_book_content", (book) => withKey(book, "pages", pages));
};

/** The components that lost `show_in_tooltip`, each with the key that became its whole value. */
const SHOWN_IN_TOOLTIP = Object.entries({
  ...{ enchantments: "levels", stored_enchantments: "levels", dyed_color: "rgb" },
  ...{ attribute_modifiers: "modifiers", jukebox_playable: "song", trim: "", unbreakable: "" },
  ...{ can_break: "predicates", can_place_on: "predicates" },
});

const tooltips: Fix = (components) => {
  const hidden: string[] = [];
  for (const [name, kept] of SHOWN_IN_TOOLTIP)
    update(components, name, (old) => {
      if (!(old instanceof Map)) return old;
      if (numberIn(old.get("show_in_tooltip")) === 0) hidden.push(`minecraft:${name}`);
      return old.get(kept) ?? new Map([...old].filter(([key]) => key !== "show_in_tooltip"));
    });
  components.delete("minecraft:hide_additional_tooltip");
  const display = compound({
    hide_tooltip: components.delete("minecraft:hide_tooltip") ? numberTag(1, "b") : undefined,
    hidden_components: hidden.length > 0 ? hidden : undefined,
  });
  if (display.size > 0) components.set("minecraft:tooltip_display", display);
};

/** A few of the game's data fixes, each with the version that brought it. */
const FIXES = Object.entries({
  "1.21.2": [fireResistance, attributeNames],
  "1.21.4": [modelData],
  "1.21.5": [texts, tooltips],
});

/** Brings a saved stack up to this release. Like the game, it leaves a newer stack as it is. */
export function upgradeStack(stack: Compound, dataVersion: number, release: Release): Compound {
  if (dataVersion >= release.dataVersion) return stack;
  const upgraded = new Map(stack);
  if (stack.get("id") === "minecraft:chain" && release.since("1.21.9"))
    upgraded.set("id", "minecraft:iron_chain");
  const old = stack.get("components");
  if (!(old instanceof Map)) return upgraded;
  const upgradeInner = (inner: Compound) => upgradeStack(inner, dataVersion, release);
  const components: Compound = new Map(
    [...old].map(([name, value]) => [name, changeStacksIn(name, value, upgradeInner)]),
  );
  for (const [version, fixes] of FIXES)
    if (dataVersion < dataVersionOf(version) && release.since(version))
      for (const fix of fixes) fix(components);
  return upgraded.set("components", components);
}
