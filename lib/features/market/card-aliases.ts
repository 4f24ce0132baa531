import { createHmac } from "node:crypto";
import { perCatalog, type Catalog } from "@/lib/content/catalog/catalog";
import { cardAsset, splitCard, type Asset } from "@/lib/platform/base/asset";
import { currentSite } from "@/lib/platform/site/site";

// A card's id usually spells its name. So in addresses and forms, a masked card goes by an alias: a
// keyed hash of its id, from which nothing can be worked out.

const PREFIX = "hidden-";

function aliasOfId(cardId: string): string {
  const hmac = createHmac("sha256", currentSite().secrets.art).update(`alias ${cardId}`);
  return PREFIX + hmac.digest("hex").slice(0, 16);
}

const idsByAlias = perCatalog(
  (catalog) => new Map([...catalog.cards.keys()].map((id) => [aliasOfId(id), id])),
);

export function aliasOf(asset: Asset): Asset {
  const card = splitCard(asset);
  return card ? cardAsset(aliasOfId(card.cardId), card.holo) : asset;
}

/** The card that an alias stands for. Any other asset is returned as it is. */
export function behindAlias(catalog: Catalog, asset: Asset): Asset {
  const card = splitCard(asset);
  const id = card?.cardId.startsWith(PREFIX) && idsByAlias(catalog).get(card.cardId);
  return card && id ? cardAsset(id, card.holo) : asset;
}
