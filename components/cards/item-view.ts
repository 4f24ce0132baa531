import { cache } from "react";
import { asRuns, styled, type Styled } from "@/components/ui/markup";
import { textOf } from "@/components/ui/styled-text";
import { findOpenable, type Catalog } from "@/lib/content/catalog/catalog";
import { catalogIn } from "@/lib/content/catalog/game-language";
import { artAddress } from "@/lib/core/art/gallery";
import { assetDescriber } from "@/lib/core/module-api/describe-assets";
import { splitCard, splitItem, type Asset } from "@/lib/platform/base/asset";
import type { Rarity } from "@/lib/platform/base/rarity";
import { foldText } from "@/lib/platform/base/text";
import { currentLanguage } from "@/lib/platform/i18n/adapter/language";
import { currentSite } from "@/lib/platform/site/site";

/** What the browser needs to show a card, a pack, a booster or a module's asset. */
export interface ItemView {
  asset: Asset;
  name: Styled;
  /** What tells a module's asset from others of the same name. */
  note?: string;
  art: string;
  rarity?: Rarity;
  holo?: true;
}

const NAME_MARK = "\u0001";

/**
 * `view` shows an asset. Call `loadViews` first with the assets that may be a module's: it costs
 * nothing for the core's.
 */
export const itemViewer = cache(async (siteCatalog: Catalog) => {
  const { t, locale } = await currentLanguage();
  const catalog = catalogIn(siteCatalog, locale);
  const [before = "", after = ""] = t("item.pack", { name: NAME_MARK }).split(NAME_MARK);

  const { load: loadViews, describe } = assetDescriber(currentSite().db, locale);

  function nameOf(asset: Asset): Styled {
    if (asset === "dust" || asset === "money") return t(`item.${asset}`);
    const openable = findOpenable(catalog, asset);
    if (!openable) return `${t("item.retired")} (${splitItem(asset)?.id})`;
    const name = styled(openable.name);
    return openable.kind === "pack" ? [{ text: before }, ...asRuns(name), { text: after }] : name;
  }

  function view(asset: Asset): ItemView {
    const described = describe(asset);
    if (described) {
      const { name, note, art } = described;
      return { asset, name, art, ...(note && { note }) };
    }
    const { cardId = "", holo } = splitCard(asset) ?? {};
    const card = catalog.cards.get(cardId);
    const art = artAddress(catalog, asset);
    if (!card) return { asset, art, name: nameOf(asset) };
    return { asset, art, name: styled(card.name), rarity: card.rarity, ...(holo && { holo }) };
  }

  const searchTextOf = (asset: Asset) =>
    describe(asset)?.searchText ?? foldText(textOf(view(asset).name));

  return { view, loadViews, searchTextOf };
});
