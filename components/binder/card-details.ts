import type { CardSource } from "@/components/cards/card-sources";
import type { ItemView } from "@/components/cards/item-view";
import { pageContext, vaultFor } from "@/components/shell/page-context";
import type { SomeMessages } from "@/components/ui/messages-provider";
import { serialize, type Serialized } from "@/components/ui/serialized";
import { openables, type Card, type Catalog, type Group } from "@/lib/content/catalog/catalog";
import { chanceOfAny } from "@/lib/content/catalog/odds";
import { canBeDrawn, withoutSecrets } from "@/lib/content/catalog/pool";
import { nameableMobs, type Pocket } from "@/lib/core/binder/pockets";
import { cardAsset } from "@/lib/platform/base/asset";
import { messagesFor } from "@/lib/platform/i18n/messages";
import { dropHint } from "./drop-hint";
import type { OpenBinder } from "./open-binder";
import { toPocketView, type PocketView } from "./pocket-view";

/** What a card's dialog shows. */
export interface CardDetails {
  pocket: PocketView;
  /** The owner's copies of each edition. An edition that they have not discovered is left out. */
  copies: number | undefined;
  holos: number | undefined;
  sources: CardSource[];
  holoChance: number;
  dropHint: string | null;
  /** Set if the viewer owns the binder, and their vault holds the card. */
  withdrawable: { item: ItemView; held: number } | null;
  /** The dialog's own messages, which the binder's page does not carry. */
  messages: Serialized<SomeMessages>;
}

/** Every pack and booster that can give the card, or its holo, likeliest first. */
function oddsOf(catalog: Catalog, card: Card, holo: boolean) {
  const holoPercent = holo ? catalog.settings.holo.chance : undefined;
  return openables(catalog)
    .filter(({ pool }) => canBeDrawn(pool) && pool.cards[card.rarity].includes(card))
    .map((openable) => {
      const pool = withoutSecrets(openable.pool, card);
      const chance = pool ? chanceOfAny(pool, (drawn) => drawn === card, holoPercent) : 0;
      return { openable, chance };
    })
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance);
}

/**
 * The details of a card, or null unless one of `pockets` shows that card. A hidden or secret card
 * therefore gets the same answer as one that does not exist.
 */
export async function cardDetails(
  { catalog, owner, isMine, look }: OpenBinder,
  group: Group,
  pockets: readonly Pocket[],
  id: string | undefined,
): Promise<CardDetails | null> {
  const pocket = pockets.find(({ card }) => card !== null && card.id === id);
  if (!pocket?.card) return null;
  const { card } = pocket;
  const { holo } = look;
  const [{ view, locale }, vault] = await Promise.all([
    pageContext(),
    vaultFor(isMine ? owner.uuid : undefined),
  ]);
  const asset = cardAsset(card.id, holo);
  const held = vault.get(asset);
  const { sources, withdrawal } = messagesFor(locale);
  return {
    pocket: toPocketView(catalog, pocket, { holo, withDescription: true }),
    copies: look.owner.get(cardAsset(card.id, false)),
    holos: look.owner.get(cardAsset(card.id, true)),
    sources: oddsOf(catalog, card, holo).map(({ openable, chance }) => ({
      item: view(openable.asset),
      chance,
      ...(openable.kind === "booster" && openable.sale && { sale: openable.sale }),
    })),
    holoChance: catalog.settings.holo.chance / 100,
    dropHint: dropHint(locale, group, nameableMobs(group, pockets)),
    withdrawable: held ? { item: view(asset), held } : null,
    messages: serialize<SomeMessages>({ sources, ...(held && { withdrawal }) }),
  };
}
