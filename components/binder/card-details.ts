import type { CardSource } from "@/components/cards/card-sources";
import { isMirror, pageContext } from "@/components/shell/page-context";
import type { SomeMessages } from "@/components/ui/messages-provider";
import { withQuery } from "@/components/ui/query";
import { serialize, type Serialized } from "@/components/ui/serialized";
import type { Group } from "@/lib/content/catalog/catalog";
import { nameableMobs, type Pocket } from "@/lib/core/binder/pockets";
import { hasFound } from "@/lib/core/binder/rules";
import { lookalikesOf, sourcesOfAny } from "@/lib/core/binder/sources";
import { shopShelves } from "@/lib/features/shop/rules";
import { cardAsset } from "@/lib/platform/base/asset";
import { messagesFor } from "@/lib/platform/i18n/messages";
import { describeEdition, sourceView, type Edition } from "./card-edition";
import { dropHint } from "./drop-hint";
import type { OpenBinder } from "./open-binder";
import { toPocketView, type PocketView } from "./pocket-view";

/** What a card's dialog shows. */
export interface CardDetails {
  pocket: PocketView;
  /** The binder's edition of the card, and the other one if it was found. A hidden card has none. */
  editions: Edition[];
  /** For a hidden card, what gives the cards that it could be. */
  sources: CardSource[];
  holoChance: number;
  dropHint: string | null;
  /** Where a missing card may be bought. */
  sellers: { shop?: string; market?: string };
  /** The dialog's own messages, which the binder's page does not carry. */
  messages: Serialized<SomeMessages>;
}

async function sellersOf({ catalog, viewer, look }: OpenBinder, group: Group, pocket: Pocket) {
  if (pocket.owned !== null || (await isMirror())) return {};
  const cards = pocket.card ? [pocket.card] : lookalikesOf(group, pocket);
  const missing = cards
    .map(({ id }) => cardAsset(id, look.holo))
    .filter((asset) => !look.viewer.has(asset));
  const { now } = await pageContext();
  const isInShop = viewer?.player && shopShelves(catalog, look.viewer, now, missing).length > 0;
  const filter = withQuery("", { collection: group.id, rarity: pocket.rarity });
  return {
    ...(isInShop && { shop: `/shop/cards${filter}&missing=1` }),
    // A card that has a name links to its own page on the market instead.
    ...(!pocket.card && { market: `/market${filter}&type=${look.holo ? "holo" : "card"}` }),
  };
}

/** The details of one of `pockets`. They tell nothing about its card that the pocket hides. */
export async function cardDetails(
  binder: OpenBinder,
  group: Group,
  pockets: readonly Pocket[],
  pocket: Pocket,
): Promise<CardDetails> {
  const { catalog, look } = binder;
  const { card } = pocket;
  const described = [false, true].flatMap((holo) =>
    card && (holo === look.holo || hasFound(look.owner, card, holo))
      ? describeEdition(binder, card, holo)
      : [],
  );
  const [page, sellers, editions] = await Promise.all([
    pageContext(),
    sellersOf(binder, group, pocket),
    Promise.all(described),
  ]);
  const { inspection, sources, withdrawal, market, auctionForm } = messagesFor(page.locale);
  const holdsOne = editions.some(({ dealing }) => dealing !== null);
  return {
    pocket: toPocketView(catalog, pocket, { holo: look.holo, withDescription: true }),
    editions,
    sources: card
      ? []
      : sourcesOfAny(catalog, lookalikesOf(group, pocket)).map((one) => sourceView(page, one)),
    holoChance: catalog.settings.holo.chance / 100,
    dropHint: dropHint(page.locale, catalog, group, nameableMobs(group, pockets)),
    sellers,
    messages: serialize<SomeMessages>({
      inspection,
      sources,
      ...(holdsOne && { withdrawal, market, auctionForm }),
    }),
  };
}
