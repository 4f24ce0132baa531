import type { Place } from "@/lib/content/catalog/finding";
import { editableKeys, shapeOfFile } from "@/lib/content/config/field-shapes";
import { RARITIES } from "@/lib/platform/base/rarity";
import { matcher } from "@/lib/platform/base/search";
import { useEditor } from "../draft/editor-context";
import { childOf, useFieldTexts, type FieldNode } from "../fields/field-node";

export function useFileNode(file: "config" | "messages"): FieldNode {
  const language = useEditor().catalog?.settings.web.language;
  return { shape: shapeOfFile(file, language), place: [file], names: [file], owner: 1 };
}

/** A number for each rarity, or a section that can be turned off, makes sense only as a whole. */
function isOneSetting({ shape }: FieldNode): boolean {
  const keys = editableKeys(shape);
  return keys.length === 0 || keys.join() === RARITIES.join() || shape.default === undefined;
}

/** The settings under these keys: the smallest parts of a form that can be shown or left out. */
export const settingsIn = (node: FieldNode, keys = editableKeys(node.shape)): FieldNode[] =>
  keys
    .map((key) => childOf(node, key))
    .flatMap((child) => (isOneSetting(child) ? child : settingsIn(child)));

/** Whether one of the two places is inside the other. */
export const overlaps = (one: Place, other: Place): boolean =>
  one.every((step, depth) => depth >= other.length || String(other[depth]) === String(step));

/** Keeps the settings that match a search by their key, or by a label or a hint around them. */
export function useSettingsSearch(search: string) {
  const textsOf = useFieldTexts();
  const matches = matcher(search);
  const wordsOf = (node: FieldNode) =>
    [
      ...node.names.slice(1).map((_, depth) => node.names.slice(0, depth + 2)),
      ...editableKeys(node.shape).map((key) => [...node.names, key]),
    ].flatMap((names) => [names.slice(1).join("."), ...Object.values(textsOf(names))]);
  return (settings: readonly FieldNode[]) =>
    settings.filter((node) => matches(wordsOf(node).join(" ")));
}
