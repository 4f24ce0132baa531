import type { ReactNode } from "react";
import type { LoadDetails } from "@/components/cards/item-details";
import { withoutTitle } from "@/components/players/player-link";
import { holdingsFor, pageContext } from "@/components/shell/page-context";
import { forPlayer } from "@/components/shell/per-answer";
import { serialize } from "@/components/ui/serialized";
import { findCard, type Catalog } from "@/lib/content/catalog/catalog";
import { currentAudience } from "@/lib/core/auth/adapter/viewer";
import type { Listing } from "@/lib/features/market/listing-queries";
import { loadPriceGuide } from "@/lib/features/market/price-guide";
import { splitCard, type Asset } from "@/lib/platform/base/asset";
import { ListingGrid } from "./listing-grid";
import type { Buyer } from "./listing-view";
import { fundsOf } from "./own-funds";

const buyerOf = (catalog: Catalog, shown: readonly Asset[]) =>
  forPlayer(async (player): Promise<Buyer> => {
    const { uuid } = player;
    const { shop } = catalog.settings;
    const [funds, holdings] = await Promise.all([fundsOf(catalog, player), holdingsFor(uuid)]);
    const missing = shown.filter((asset) => splitCard(asset) && !holdings.has(asset));
    const withheld = missing.filter(
      (asset) => !shop.allow_undiscovered || findCard(catalog, asset)?.secret,
    );
    return { uuid, funds, missing, ...(withheld.length > 0 && { withheld }) };
  });

export async function Listings({
  rows,
  loadDetails,
  faceOf,
  ...rest
}: {
  rows: readonly Listing[];
  /** Give it if the rows may hold a module's assets, so that a buyer sees the whole item. */
  loadDetails?: LoadDetails;
  /** Shows a listing's stack in place of the card's tile. The grid then has the class `as-faces`. */
  faceOf?: (listing: Listing) => ReactNode;
  asList?: boolean;
  hasSwitch?: boolean;
  announceNew?: boolean;
  /** Set in a module's market, which must not announce new listings of cards. */
  ofModule?: boolean;
  empty: ReactNode;
}) {
  const [{ db, now, catalog, view, loadViews }, { isPlayer, account }] = await Promise.all([
    pageContext(),
    currentAudience(),
  ]);
  const shown = rows.map(({ asset }) => asset);
  const [guideOf, details] = await Promise.all([
    loadPriceGuide(db, catalog, now, shown),
    isPlayer ? loadDetails?.(shown) : undefined,
    loadViews(shown),
  ]);
  const listings = rows.map(
    ({ id, asset, amount, price, currency, divisible, seller, expiresAt }) => ({
      id,
      item: view(asset),
      amount,
      price,
      currency,
      ...(divisible && { divisible }),
      seller: withoutTitle(seller),
      guide: guideOf(asset, currency),
      endsAt: expiresAt.getTime(),
    }),
  );
  return (
    <ListingGrid
      serializedListings={serialize(listings)}
      renderedAt={now.getTime()}
      viewer={isPlayer ? "player" : account ? "staff" : "visitor"}
      buyer={await buyerOf(catalog, shown)}
      {...(details && { details })}
      {...(faceOf && { faces: Object.fromEntries(rows.map((row) => [row.id, faceOf(row)])) })}
      {...rest}
    />
  );
}
