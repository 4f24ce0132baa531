import { cache } from "react";
import { asRuns, styled, type Styled } from "@/components/ui/markup";
import { findOpenable, type Catalog } from "@/lib/content/catalog/catalog";
import { catalogIn } from "@/lib/content/catalog/game-language";
import { artAddress } from "@/lib/core/art/gallery";
import { installedModules } from "@/lib/core/module-api/switches";
import { moduleKindOf, splitCard, splitItem, type Asset } from "@/lib/platform/base/asset";
import type { Rarity } from "@/lib/platform/base/rarity";
import { currentLanguage } from "@/lib/platform/i18n/adapter/language";
import { currentSite } from "@/lib/platform/site/site";

/** What the browser needs to show a card, a pack or a booster. */
export interface ItemView {
  asset: Asset;
  name: Styled;
  art: string;
  rarity?: Rarity;
  holo?: true;
}

const NAME_MARK = "\u0001";

export const itemViewer = cache(async (siteCatalog: Catalog) => {
  const { t, locale } = await currentLanguage();
  const catalog = catalogIn(siteCatalog, locale);
  const [before = "", after = ""] = t("item.pack", { name: NAME_MARK }).split(NAME_MARK);

  function nameOf(asset: Asset): Styled {
    if (asset === "dust" || asset === "money") return t(`item.${asset}`);
    const openable = findOpenable(catalog, asset);
    if (!openable) return `${t("item.retired")} (${splitItem(asset)?.id})`;
    const name = styled(openable.name);
    return openable.kind === "pack" ? [{ text: before }, ...asRuns(name), { text: after }] : name;
  }

  const modules = installedModules(currentSite().db);

  return (asset: Asset): ItemView => {
    const owner = moduleKindOf(asset)?.module;
    const described =
      owner && modules.find(({ id }) => id === owner)?.describeAsset?.(asset, locale);
    if (described) return { asset, ...described };
    const { cardId = "", holo } = splitCard(asset) ?? {};
    const card = catalog.cards.get(cardId);
    const art = artAddress(catalog, asset);
    if (!card) return { asset, art, name: nameOf(asset) };
    return { asset, art, name: styled(card.name), rarity: card.rarity, ...(holo && { holo }) };
  };
});
