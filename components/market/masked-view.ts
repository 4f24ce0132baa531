import { cache } from "react";
import type { ItemView } from "@/components/cards/item-view";
import { holdingsFor, pageContext } from "@/components/shell/page-context";
import { unstyled } from "@/components/ui/markup";
import { findCard, type Card, type Catalog } from "@/lib/content/catalog/catalog";
import { backAddress } from "@/lib/core/art/addresses";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { displayRules, knowableRules } from "@/lib/core/binder/pockets";
import { aliasOf } from "@/lib/features/market/card-aliases";
import { loadMasks } from "@/lib/features/market/masks";
import { splitCard, type Asset } from "@/lib/platform/base/asset";
import type { translatorFor } from "@/lib/platform/i18n/translator";

interface Reader {
  catalog: Catalog;
  t: ReturnType<typeof translatorFor>;
}

/** A masked card shows what its pocket does in the binder's grid. */
export function maskOf({ catalog, t }: Reader, { group, number, rarity }: Card) {
  const collection = unstyled(catalog.groups.get(group)?.name ?? "");
  return {
    name: `${collection} ${t("common.cardNumber", { number })}`,
    rarity: displayRules(catalog, "grid").showsRarity ? rarity : null,
  };
}

/**
 * Like the `view` of `pageContext`, but it masks the cards that the viewer has not found. Use only
 * the view's `asset` in the page, even as a React key, since keys are sent to the browser.
 */
export const maskedViewer = cache(async () => {
  const [context, viewer] = await Promise.all([pageContext(), currentViewer()]);
  const { db, catalog, now } = context;
  const isMasked = await loadMasks(db, catalog, now, await holdingsFor(viewer?.player?.uuid));
  function view(asset: Asset): ItemView {
    const card = findCard(catalog, asset);
    if (!card || !isMasked(asset)) return context.view(asset);
    const { name, rarity } = maskOf(context, card);
    const isHolo = splitCard(asset)?.holo === true;
    const known = { asset: aliasOf(asset), art: backAddress(rarity) };
    if (rarity) return { ...known, name, rarity, ...(isHolo && { holo: true }) };
    // "Holo" is printed beside the rarity, so without one it goes in the name.
    return { ...known, name: isHolo ? `${name} (${context.t("common.holo")})` : name };
  }
  /** If so, the page must not give the shop's price either, since that goes by rarity. */
  const hidesRarity = (asset: Asset) => isMasked(asset) && !knowableRules(catalog).showsRarity;
  return { view, isMasked, hidesRarity };
});
