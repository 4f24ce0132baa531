import type { Data } from "@/lib/content/config/edit/data";
import { byRarity } from "@/lib/platform/base/rarity";
import { useEditor } from "../draft/editor-context";
import type { FieldNode } from "./field-node";

/**
 * The value that an optional section gets when the admin ticks it. Where a default applied until
 * then, such as the milestones of config.yml, the section starts as a copy of that default.
 */
export function useStartingValue({ shape, names }: FieldNode): Data {
  const settings = useEditor().catalog?.settings;
  const key = names.at(-1);
  if (key === "sale" || key === "active") return { from: "12-01", until: "12-31" };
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
