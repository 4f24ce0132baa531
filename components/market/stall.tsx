import type { ReactNode } from "react";
import { Amount } from "@/components/cards/amount";
import { CornerBadge, ItemTile } from "@/components/cards/item-tile";
import { itemPath } from "@/components/players/paths";
import { PlayerLink } from "@/components/players/player-link";
import { Link } from "@/components/ui/link";
import { isGoodDeal } from "@/lib/features/market/price-verdict";
import type { ListingView } from "./listing-view";
import { FactList, type FactWords } from "./price-facts";

interface Props {
  listing: ListingView;
  face: ReactNode;
  isMissing: boolean;
  now: number;
  /** They are passed in, so that a page of listings translates them only once. */
  words: FactWords & Record<"missing" | "each" | "goodDeal" | "inPart", string>;
  children: ReactNode;
}

/** One listing. `market.css` lays the same markup out as a tile or as a row. */
export function Stall({ listing, face, isMissing, now, words, children }: Props) {
  const { item, amount, price, currency, guide } = listing;
  return (
    <li>
      {face ?? (
        <Link href={itemPath(item.asset)}>
          <ItemTile item={item} count={amount > 1 ? amount : undefined}>
            {isMissing && <CornerBadge>{words.missing}</CornerBadge>}
          </ItemTile>
        </Link>
      )}
      <PlayerLink player={listing.seller} />
      <span className="price">
        <Amount currency={currency} value={price} />
        {amount > 1 && (
          <small data-amount={amount}>
            <Amount currency={currency} value={price / amount} bare /> {words.each}
            {listing.divisible && ` · ${words.inPart}`}
          </small>
        )}
        {isGoodDeal(price / amount, guide) && <b className="badge deal">{words.goodDeal}</b>}
      </span>
      <FactList {...{ guide, currency, words }} msLeft={listing.endsAt - now} />
      {children}
    </li>
  );
}
