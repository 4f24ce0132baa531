import type { ItemView } from "@/components/cards/item-view";
import type { PlayerView } from "@/components/players/player-link";
import type { AuctionNews } from "@/lib/features/market/auctions/auction-news";
import type { Guide } from "@/lib/features/market/price-verdict";
import type { Currency } from "@/lib/platform/base/asset";

/** An auction, as one viewer's browser has it. */
export interface AuctionView extends AuctionNews {
  item: ItemView;
  amount: number;
  currency: Currency;
  seller: PlayerView;
  guide: Guide;
  /** The viewer's UUID, if they are a player. */
  viewer: string | undefined;
  /** They were its seller or a bidder when the page was rendered. */
  takesPart: boolean;
  /** It is a card that the viewer's binder lacks. */
  isMissing: boolean;
}

export type Part = "selling" | "leading" | "outbid" | "won" | "lost";

/** The viewer's part in an auction. A bidder has none in one that was cancelled. */
export function partIn({ viewer, takesPart, seller, leader, state }: AuctionView): Part | null {
  if (!viewer) return null;
  if (viewer === seller.uuid) return "selling";
  // The live stream may tell of the viewer's first bid before their page is rendered again.
  const isFirst = leader?.uuid === viewer;
  if (!isFirst && !takesPart) return null;
  if (state === "open") return isFirst ? "leading" : "outbid";
  if (state === "sold") return isFirst ? "won" : "lost";
  return null;
}
