"use client";

import { Clock } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Amount } from "@/components/cards/amount";
import { CornerBadge, ItemTile } from "@/components/cards/item-tile";
import { auctionPath } from "@/components/players/paths";
import { Link } from "@/components/ui/link";
import { partIn, type AuctionView } from "./auction-view";
import { Countdown } from "./countdown";
import { PartBadge } from "./part-badge";
import { useLiveAuctions } from "./use-live-auctions";

function Lot({ auction, face }: { auction: AuctionView; face: ReactNode }) {
  const t = useTranslations();
  const { id, item, amount, price, currency, bids, buyNow, state, guide } = auction;
  const part = partIn(auction);
  const line = (label: string, value: number) => (
    <span className="flex justify-between gap-2 text-xs text-muted">
      {label} <Amount currency={currency} value={value} bare />
    </span>
  );
  return (
    <li data-ended={state !== "open" || undefined}>
      {face}
      <Link href={auctionPath(id)}>
        {face ? (
          part && <PartBadge part={part} />
        ) : (
          <ItemTile item={item} count={amount > 1 ? amount : undefined}>
            {part && <PartBadge part={part} className="corner" />}
            {!part && auction.isMissing && <CornerBadge>{t("market.missing")}</CornerBadge>}
          </ItemTile>
        )}
        <span className="flex flex-wrap items-baseline justify-between gap-x-2 pt-1.5 text-lg leading-tight">
          <Amount currency={currency} value={price} />
          <span className="text-xs text-muted">{t("auctions.bids", { count: bids })}</span>
        </span>
        {state === "open" && buyNow !== null && line(t("auctions.buyNow"), buyNow)}
        {guide.median && line(t("market.facts.median"), Math.round(guide.median * amount))}
        {guide.shop && line(t("market.facts.shop"), guide.shop * amount)}
        <span className="mt-auto flex items-center justify-center gap-1.5 rounded-md bg-night py-1 text-sm">
          {state === "open" && <Clock size={14} className="text-muted" />}
          <Countdown auction={auction} />
        </span>
      </Link>
    </li>
  );
}

interface Props {
  auctions: AuctionView[];
  /** What each auction shows in place of its tile, by id. The grid then has the class `as-faces`. */
  faces?: Record<number, ReactNode>;
}

/** An auction that ends keeps its place, so that the grid does not shift just as someone clicks. */
export function AuctionGrid({ auctions, faces }: Props) {
  const latest = useLiveAuctions(auctions);
  return (
    <ul className={faces ? "lots as-faces" : "lots"}>
      {auctions.map((auction) => (
        <Lot key={auction.id} auction={latest(auction)} face={faces?.[auction.id]} />
      ))}
    </ul>
  );
}
