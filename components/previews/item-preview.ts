import { maskOf } from "@/components/market/masked-view";
import { unstyled } from "@/components/ui/markup";
import { findCard, findOpenable } from "@/lib/content/catalog/catalog";
import { pictureOf } from "@/lib/core/art/pictures";
import { describeAssets } from "@/lib/core/module-api/describe-assets";
import { isOnModuleMarket } from "@/lib/core/module-api/tradable";
import { mayBrowse, mayKnowOf, NOTHING_DISCOVERED } from "@/lib/core/players/visibility";
import { loadMasks } from "@/lib/features/market/masks";
import { splitCard, type Asset } from "@/lib/platform/base/asset";
import { currentSite } from "@/lib/platform/site/site";
import { cardPreview } from "./card-preview";
import type { Preview } from "./preview";
import type { PreviewRequest } from "./serve-preview";

/**
 * The preview of an item's page on the market. A secret card has none even while it is on sale,
 * because a chat app keeps a preview long after the listing has closed. A card that is masked
 * for visitors shows its back.
 */
export async function itemPreview(
  { db, catalog, t, locale }: Omit<PreviewRequest, "query">,
  asset: Asset,
): Promise<Preview | undefined> {
  if (!mayBrowse(catalog, null)) return undefined;
  const note = `${t("market.title")} · ${catalog.settings.web.name}`;
  const look =
    (await isOnModuleMarket(db, asset)) && (await describeAssets(db, [asset], locale))(asset);
  if (look)
    return { title: look.name, caption: look.note ?? "", cards: [], square: look.art, note };
  if (!mayKnowOf(catalog, NOTHING_DISCOVERED, asset)) return undefined;
  const card = findCard(catalog, asset);
  const isMasked = await loadMasks(db, catalog, currentSite().now(), NOTHING_DISCOVERED);
  if (card && isMasked(asset)) {
    const { name, rarity } = maskOf({ catalog, t }, card);
    return { title: name, caption: t("market.masked"), cards: [{ of: "back", rarity }], note };
  }
  if (card) return { ...cardPreview({ catalog, t }, card, splitCard(asset)?.holo === true), note };
  const openable = findOpenable(catalog, asset);
  if (!openable) return undefined;
  const name = unstyled(openable.name);
  return {
    title: openable.kind === "pack" ? t("item.pack", { name }) : name,
    caption: t("home.cards", { count: openable.pool.size }),
    cards: [pictureOf(catalog, asset)],
    note,
  };
}
