import { int, isCompound, mixedList, type Compound, type Tag } from "@/module-kit/nbt";
import { fullId } from "./ids";
import { DATA_VERSIONS, hasNbtTexts } from "./versions";

export type SavedText =
  string | { text: string; color?: string; bold?: boolean; italic?: boolean; extra?: SavedText[] };

const withFullIds = <Value>(values: Record<string, Value>) =>
  Object.fromEntries(Object.entries(values).map(([id, value]) => [fullId(id), value]));

/** The game writes a text's JSON with its keys in order. */
const stableJson = (text: SavedText) =>
  JSON.stringify(text, ["bold", "color", "extra", "italic", "text"]);

const savedList = (texts: Tag[]) => (texts.some(isCompound) ? mixedList(texts) : texts);

const textAsNbt = (text: SavedText): Tag =>
  typeof text === "string"
    ? text
    : { ...text, extra: text.extra && savedList(text.extra.map(textAsNbt)) };

/** Builds stacks and components in the very form that one version of the game saves them in. */
export function savedForms(dataVersion: number) {
  const isModern = hasNbtTexts(dataVersion);
  const text = (value: SavedText): Tag => (isModern ? textAsNbt(value) : stableJson(value));
  const stack = (id: string, count = 1, components?: Compound): Compound => ({
    id: fullId(id),
    count: int(count),
    components: components && withFullIds(components),
  });
  const inner: typeof stack = (id, count = 1, components) => ({
    ...stack(id, count, components),
    ...(count === 1 && dataVersion >= DATA_VERSIONS.stackTemplates && { count: undefined }),
  });
  return {
    stack,
    /** A stack inside another. */
    inner,
    text,
    lore: (...lines: SavedText[]) => savedList(lines.map(text)),
    enchantments: (byId: Record<string, number>): Tag => {
      const entries = Object.entries(byId).map(([id, level]) => [fullId(id), int(level)] as const);
      return isModern ? Object.fromEntries(entries) : { levels: Object.fromEntries(entries) };
    },
    dye: (rgb: number): Tag => (isModern ? int(rgb) : { rgb: int(rgb) }),
    container: (stacks: Compound[]): Tag => stacks.map((item, slot) => ({ slot: int(slot), item })),
  };
}
