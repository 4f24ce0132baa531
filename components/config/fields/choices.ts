import { useLocale, useMessages, useTranslations } from "next-intl";
import { unstyled } from "@/components/ui/markup";
import { textIn } from "@/lib/content/config/edit/data";
import { entriesOf } from "@/lib/content/config/edit/entry-list";
import { placeOfEntry, readAt } from "@/lib/content/config/edit/places";
import type { FieldShape } from "@/lib/content/config/field-shapes";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import type { EntryKind } from "@/lib/content/config/renames";
import { VANILLA_ITEMS } from "@/lib/contracts/minecraft/ids/vanilla";
import { MOB_TAGS } from "@/lib/contracts/minecraft/ids/vanilla-tags";
import { mobName, VANILLA_MOBS } from "@/lib/contracts/minecraft/mobs";
import { backdropAddress, BACKDROPS, portraitAddress } from "@/lib/core/art/preview-address";
import { useEditor } from "../draft/editor-context";

export interface Choice {
  value: string;
  name: string;
  picture?: string | undefined;
  /** Shown under the name, in place of the value. */
  detail?: string;
}

/** An entry's name with its colour codes, or its id if it has no name. */
export const entryName = (files: ConfigTexts, kind: EntryKind, id: string): string =>
  textIn(readAt(files, [...placeOfEntry(kind, id), "name"])) || id;

export const entryChoices = (files: ConfigTexts, kind: EntryKind): Choice[] =>
  entriesOf(files, kind).ids.map((id) => ({
    value: id,
    name: unstyled(entryName(files, kind, id)),
  }));

export const itemChoices = (): Choice[] =>
  VANILLA_ITEMS.map((item) => ({ value: item.toUpperCase(), name: mobName(item, "en") }));

/**
 * Returns a function that lists the values that a field can take. Some lists are long, so each is
 * built only when it is asked for.
 */
export function useChoices(): (shape: FieldShape) => Choice[] {
  const t = useTranslations("editor");
  const locale = useLocale();
  const { choices, rarity } = useMessages();
  const { files, catalog, portraits } = useEditor();
  const names: Record<string, string> = { ...choices, ...rarity };
  const named = (value: string) => ({ value, name: names[value] ?? value });
  const pictureOf = (name: string) =>
    portraits.includes(name) ? portraitAddress(name) : undefined;
  const mobTags = () => {
    const own = [...(catalog?.tags ?? [])].filter(([, { type }]) => type === "ENTITY");
    const all = [...own.map(([tag, { members }]) => [tag, members] as const), ...MOB_TAGS];
    return all.map(([tag, mobs]) => ({
      value: `#${tag}`,
      name: t("anyOfTag", { tag }),
      detail: mobs.map((mob) => mobName(mob, locale)).join(", "),
    }));
  };

  return (shape) => {
    switch (shape.editor) {
      case "group":
        return entryChoices(files, "groups");
      case "card":
        return entryChoices(files, "cards");
      case "item":
        return itemChoices();
      case "backdrop":
        return BACKDROPS.map((name) => ({ ...named(name), picture: backdropAddress(name) }));
      case "portrait":
        return portraits.map((name) => ({
          value: name,
          name: mobName(name, locale),
          picture: pictureOf(name),
        }));
      case "mob": {
        const mobs = VANILLA_MOBS.map((mob) => ({
          value: mob.toUpperCase(),
          name: mobName(mob, locale),
          picture: pictureOf(mob),
        }));
        return [
          ...mobs.sort((a, b) => a.name.localeCompare(b.name, locale)),
          ...(shape.tags ? mobTags() : []),
        ];
      }
      default:
        return (
          shape.enum ?? (shape.type === "boolean" || !shape.type ? ["true", "false"] : [])
        ).map(named);
    }
  };
}

export const useChoiceNames = (shape: FieldShape): Map<string, string> =>
  new Map(useChoices()(shape).map(({ value, name }) => [value, name]));
