import { useTranslations } from "next-intl";
import { Amount } from "@/components/cards/amount";
import { shownName } from "@/lib/core/players/names";
import { partIn, type AuctionView } from "./auction-view";

function sentenceOf(auction: AuctionView) {
  const { state, cause, leader, bids } = auction;
  const part = partIn(auction);
  if (state === "cancelled") return `cancelled.${cause ?? "unavailable"}` as const;
  if (state === "unsold") return "unsold";
  if (part === "won" && bids === 0) return "bought";
  if (part && part !== "selling") return part;
  if (state === "sold") return "sold";
  return leader ? "ledBy" : "noBid";
}

const TONES: Record<string, string> = {
  leading: "border-good/60 text-good",
  won: "border-good/60 text-good",
  bought: "border-good/60 text-good",
  outbid: "border-bad/60 text-bad",
};

/** Says who leads or how the auction ended, and reminds a bidder of their own maximum. */
export function Standing({ auction, ownMax }: { auction: AuctionView; ownMax: number | null }) {
  const t = useTranslations("auctions");
  const { leader, currency, state } = auction;
  const sentence = sentenceOf(auction);
  return (
    <p
      role="status"
      className={`flex flex-wrap items-center justify-between gap-x-4 rounded-lg border bg-night px-3 py-2 text-sm ${TONES[sentence] ?? "border-transparent"}`}
    >
      <b>{t(`standing.${sentence}`, { name: leader ? shownName(leader) : "" })}</b>
      {ownMax !== null && state === "open" && (
        <span className="text-ink">
          {t(sentence === "leading" ? "secretMax" : "returnedMax")}{" "}
          <Amount currency={currency} value={ownMax} />
        </span>
      )}
    </p>
  );
}
