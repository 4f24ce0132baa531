import type { Data } from "@/lib/content/config/edit/data";
import { byRarity } from "@/lib/platform/base/rarity";
import { useEditor } from "../draft/editor-context";
import type { FieldNode } from "./field-node";

/** A section that may be left out starts from what applied until then. */
export function useStartingValue({ shape, names }: FieldNode): Data {
  const settings = useEditor().catalog?.settings;
  const key = names.at(-1);
  if (key === "sale") return { from: "12-01", until: "12-31" };
  if (key === "rarities" && settings)
    return { ...byRarity((rarity) => settings.rarities[rarity].chance) };
  if (key !== "milestones" || !settings) return shape.default ?? {};
  return Object.fromEntries(
    Object.entries(settings.milestones).map(([percent, reward]) => [
      percent,
      Object.fromEntries(
        Object.entries(reward).filter(([, value]) =>
          Array.isArray(value) ? value.length > 0 : value,
        ),
      ),
    ]),
  );
}
