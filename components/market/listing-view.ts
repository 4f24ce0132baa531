import type { ItemView } from "@/components/cards/item-view";
import type { Funds } from "@/components/cards/purse";
import type { PlayerView } from "@/components/players/player-link";
import type { Guide } from "@/lib/features/market/price-verdict";
import type { Asset, Currency } from "@/lib/platform/base/asset";

export interface ListingView {
  id: number;
  item: ItemView;
  amount: number;
  /** For the whole stack. */
  price: number;
  currency: Currency;
  /** Set if a part of the stack may be bought. */
  divisible?: true;
  seller: PlayerView;
  guide: Guide;
  /** In milliseconds, on the site's clock. */
  endsAt: number;
}

/** The signed-in player. */
export interface Buyer {
  uuid: string;
  funds: Funds;
  /** The cards on show that are not in their binder. */
  missing: Asset[];
  /** Those of them that the shop sells only to their finders. */
  withheld?: Asset[];
}
