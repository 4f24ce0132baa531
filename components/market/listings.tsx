import type { ReactNode } from "react";
import { fundsIn } from "@/components/cards/wallet";
import { playerView } from "@/components/players/player-link";
import { belongingsOf, pageContext } from "@/components/shell/page-context";
import { serialize } from "@/components/ui/serialized";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import type { Listing } from "@/lib/features/market/listing-queries";
import { splitCard } from "@/lib/platform/base/asset";
import { ListingGrid } from "./listing-grid";

export async function Listings({
  rows,
  player,
  ...rest
}: {
  rows: readonly Listing[];
  player: string | undefined;
  announceNew?: boolean;
  empty: ReactNode;
}) {
  const [{ catalog, view }, { vault, holdings }, viewer] = await Promise.all([
    pageContext(),
    belongingsOf(player),
    currentViewer(),
  ]);
  const listings = rows.map(({ id, asset, amount, price, currency, seller }) => ({
    id,
    item: view(asset),
    amount,
    price,
    currency,
    seller: playerView(seller),
    ...(player && splitCard(asset) && !holdings.has(asset) && { isMissing: true as const }),
  }));
  return (
    <ListingGrid
      serializedListings={serialize(listings)}
      buyer={player ? { uuid: player, funds: fundsIn(catalog, vault) } : null}
      isSignedIn={viewer !== null}
      {...rest}
    />
  );
}
