import { unstyled } from "@/components/ui/markup";
import type { Card, Catalog, Group } from "@/lib/content/catalog/catalog";
import { pictureOf } from "@/lib/core/art/pictures";
import { foundCards, type Look } from "@/lib/core/binder/rules";
import { cardAsset } from "@/lib/platform/base/asset";
import type { MessageKey } from "@/lib/platform/i18n/translator";
import type { Preview } from "./preview";

/** The preview of one card. The caller checks that a visitor may see the card. */
export function cardPreview(
  { catalog, t }: { catalog: Catalog; t: (key: MessageKey) => string },
  card: Card,
  holo: boolean,
): Preview {
  const collection = unstyled(catalog.groups.get(card.group)?.name ?? "");
  return {
    title: unstyled(card.name),
    caption: [t(`rarity.${card.rarity}`), holo && t("common.holo"), collection]
      .filter(Boolean)
      .join(" · "),
    rarity: card.rarity,
    cards: [pictureOf(catalog, cardAsset(card.id, holo))],
  };
}

/**
 * The card that an address in a binder names, if its owner has found it. For a hidden, secret or
 * unknown card there is none, so all three get the same preview: that of their collection.
 */
export const sharedCard = (group: Group | undefined, look: Look, id: unknown): Card | undefined =>
  group && id ? foundCards(group, look).find((card) => card.id === id) : undefined;
