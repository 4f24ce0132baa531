import { auctionPath, itemPath } from "@/components/players/paths";
import { vaultPathOf } from "@/components/vault/vault-path";
import type { TradeState } from "@/lib/contracts/protocol/trades";
import type { InboxRow } from "@/lib/core/inbox/inbox";
import { findDeclared } from "@/lib/platform/base/manifests";

/** Facts that a notice's wording depends on, but that are not stored with the notice. */
export interface Circumstances {
  tradeState: TradeState | undefined;
  isMoneyOn: boolean;
}

function reversalOf({ operation }: InboxRow) {
  const { kind, isFirstParty } = operation?.reverses ?? {};
  if (kind === "sale" || kind === "fill" || kind === "auction_sale")
    return isFirstParty ? "sale" : "purchase";
  if (kind === "transfer") return isFirstParty ? "sent" : "received";
  if (kind === "giveaway") return "grant";
  if (kind === "removal") return kind;
  const isNamed = kind === "trade" || kind === "grant" || kind === "shop" || kind === "recycling";
  return isNamed ? kind : null;
}

/** The key, under `inbox`, of the most exact sentence for a notice. */
export function sentenceOf(notice: InboxRow, { tradeState, isMoneyOn }: Circumstances) {
  const { kind, currency, operation } = notice;
  const reversal = reversalOf(notice);
  if (reversal) return `reversed.${reversal}` as const;
  if (kind === "granted" && operation?.isByStaff) return "staffGift";
  if (kind === "order_expired" && currency === "money" && !isMoneyOn) return "fundsKept";
  const isEnd = tradeState === "refused" || tradeState === "cancelled" || tradeState === "expired";
  if (kind === "trade_ended" && isEnd) return `tradeEnded.${tradeState}` as const;
  return `kinds.${kind}` as const;
}

export function destinationOf({ kind, trade, auction, asset }: InboxRow): string {
  const ofModule = findDeclared("noticeKinds", kind);
  if (ofModule) return ofModule.traits.page;
  if (auction) return auctionPath(auction);
  if (trade) return `/trades/${trade}`;
  if (kind === "wish_listed" && asset) return itemPath(asset);
  if (kind === "removed") return "/market/history?kind=removal";
  if (kind === "reversed") return "/market/history?kind=reversal";
  return ["sold", "filled", "paid"].includes(kind) ? "/market/history" : vaultPathOf(asset);
}
