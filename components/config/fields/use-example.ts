import { useTranslations } from "next-intl";
import { prefixOf } from "@/lib/content/catalog/game-texts";
import { fillText } from "@/lib/contracts/minecraft/text/write";
import { useEditor } from "../draft/editor-context";

/** The text with an example in place of each of its placeholders. */
export function useExample(text: string, placeholders: readonly string[]): string {
  const t = useTranslations("editor");
  const { catalog } = useEditor();
  if (!catalog || !text.includes("%")) return text;
  const [card] = catalog.cards.values();
  const collection = catalog.groups.get(card?.group ?? "")?.name;
  const examples: Record<string, unknown> = {
    ...catalog.messages.buttons,
    prefix: prefixOf(catalog),
    site: catalog.settings.web.name,
    player: t("examplePlayer"),
    card: card?.name,
    item: card?.name,
    number: card?.number,
    rarity: card && catalog.messages.items.rarities[card.rarity],
    collection,
    // In a reward, %pack% is an id and not a name. Only rewards also have a %group% placeholder.
    pack: placeholders.includes("group") ? undefined : collection,
    amount: 2,
  };
  const known = placeholders.filter((name) => examples[name] !== undefined);
  return fillText(text, Object.fromEntries(known.map((name) => [name, String(examples[name])])));
}
