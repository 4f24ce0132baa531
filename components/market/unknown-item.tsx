import { holdingsFor, pageContext } from "@/components/shell/page-context";
import { DidYouMean } from "@/components/ui/did-you-mean";
import { unstyled } from "@/components/ui/markup";
import { findCard, findOpenable } from "@/lib/content/catalog/catalog";
import { searchItems } from "@/lib/content/catalog/search-items";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { mayKnowOf } from "@/lib/core/players/visibility";
import { browseListings } from "@/lib/features/market/listing-queries";
import { isAsset, type Asset } from "@/lib/platform/base/asset";
import { distinct } from "@/lib/platform/base/lists";
import { nearestNames } from "@/lib/platform/base/search";
import { maskedViewer } from "./masked-view";

interface Props {
  search: string | undefined;
  param?: string;
  /** Staff pages list secret cards too. */
  forStaff?: boolean;
  /** Whether the page names this item even to a viewer who has not found it, as the shop does. */
  isOffered?: ((asset: Asset) => boolean) | undefined;
}

/**
 * Tells the viewer that their search matches no item, and suggests similar names. A secret or
 * masked card counts as no item, unless it is on sale.
 */
export async function UnknownItem({
  search = "",
  param = "q",
  forStaff = false,
  isOffered,
}: Props) {
  if (search.trim() === "" || (forStaff && isAsset(search))) return null;
  const { db, now, t, catalog } = await pageContext();
  const holdings = await holdingsFor((await currentViewer())?.player?.uuid);
  const { isMasked } = await maskedViewer();
  const isKnown = (asset: Asset) =>
    forStaff || (mayKnowOf(catalog, holdings, asset) && (!isMasked(asset) || isOffered?.(asset)));
  if (searchItems(catalog, { q: search }).some(isKnown)) return null;
  if ((await browseListings(db, catalog, now, { q: search, limit: 1 })).rows.length > 0)
    return null;
  const items = searchItems(catalog, {});
  const hasMasks = items.some((asset) => isMasked(asset) && !isKnown(asset));
  const names = items
    .filter(isKnown)
    .map((asset) => (findCard(catalog, asset) ?? findOpenable(catalog, asset))?.name ?? "");
  return (
    <p role="status" className="text-sm text-muted">
      {t("common.unknownItem", { search: search.trim() })}{" "}
      {hasMasks && `${t("binder.noMatchHint")} `}
      <DidYouMean param={param} names={nearestNames(search, distinct(names).map(unstyled))} />
    </p>
  );
}
