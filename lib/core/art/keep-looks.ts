import { cardSlots } from "@/lib/content/config/edit/cards";
import { textIn } from "@/lib/content/config/edit/data";
import { readAt, type Change } from "@/lib/content/config/edit/places";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import type { Rename } from "@/lib/content/config/renames";
import { canonicalMob } from "@/lib/contracts/minecraft/mobs";
import { defaultTheme } from "./theme";

/**
 * The changes that keep an entry looking the same after a rename. A default backdrop or portrait is
 * chosen from the id, so it is written into the config if the new id would choose another.
 */
export function keepLooks(
  files: ConfigTexts,
  { kind, from, to }: Rename,
  portraits: readonly string[],
): Change[] {
  const portraitOf = (id: string, renamed: string, group: string) =>
    [
      textIn(readAt(files, ["cards", id, "portrait"])),
      canonicalMob(textIn(readAt(files, ["cards", id, "entity"]))),
      renamed.replace(`${group}_`, ""),
    ].find((subject) => portraits.includes(subject));
  const changes = cardSlots(files).flatMap(({ id, group }): Change[] => {
    const [isCard, isGroup] = [
      kind === "cards" && id === from,
      kind === "groups" && group === from,
    ];
    const shown = (isCard || isGroup) && portraitOf(id, id, group);
    return shown && shown !== portraitOf(id, isCard ? to : id, isGroup ? to : group)
      ? [[["cards", id, "portrait"], shown]]
      : [];
  });
  const losesBackdrop =
    kind === "groups" &&
    readAt(files, ["groups", from, "backdrop"]) === undefined &&
    defaultTheme(from) !== defaultTheme(to);
  return losesBackdrop ? [[["groups", from, "backdrop"], defaultTheme(from)], ...changes] : changes;
}
