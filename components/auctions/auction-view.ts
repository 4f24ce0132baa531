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
  /** The viewer's UUID, if they sell it or have bid on it. */
  participant: string | undefined;
  /** It is a card that the viewer's binder lacks. */
  isMissing: boolean;
}

export type Part = "selling" | "leading" | "outbid" | "won" | "lost";

/** The viewer's part in an auction. A bidder has none in one that was cancelled. */
export function partIn({ participant, seller, leader, state }: AuctionView): Part | null {
  if (!participant) return null;
  if (participant === seller.uuid) return "selling";
  const isFirst = leader?.uuid === participant;
  if (state === "open") return isFirst ? "leading" : "outbid";
  if (state === "sold") return isFirst ? "won" : "lost";
  return null;
}
