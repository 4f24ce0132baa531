"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Amount } from "@/components/cards/amount";
import { StackChip } from "@/components/cards/stack-chip";
import { auctionPath } from "@/components/players/paths";
import { Link } from "@/components/ui/link";
import { partIn, type AuctionView } from "./auction-view";
import { CancelButton } from "./cancel-button";
import { Countdown } from "./countdown";
import { PartBadge } from "./part-badge";
import { useLiveAuctions } from "./use-live-auctions";

export interface AuctionRow extends AuctionView {
  /** The viewer's own maximum. */
  ownMax?: number;
  note?: ReactNode;
  /** Replaces the viewer's own button while the auction is open. */
  action?: ReactNode;
}

function OwnAction({ auction }: { auction: AuctionView }) {
  const t = useTranslations();
  const part = partIn(auction);
  if (part === "selling" && auction.state === "open" && auction.bids === 0)
    return <CancelButton auction={auction}>{t("common.cancel")}</CancelButton>;
  return (
    <Link href={auctionPath(auction.id)} className="button">
      {t(part === "outbid" ? "auctions.bidAgain" : "market.view")}
    </Link>
  );
}

function Row({ auction }: { auction: AuctionRow }) {
  const t = useTranslations("auctions");
  const { id, item, amount, price, currency, bids, state, ownMax, note, action } = auction;
  const part = partIn(auction);
  return (
    <li>
      <Link href={auctionPath(id)} className="flex flex-1 basis-44">
        <StackChip item={item} amount={amount} />
      </Link>
      <span className="text-right text-base sm:order-1 sm:w-40">
        <Amount currency={currency} value={price} />
        <span className="block text-xs text-muted">{t("bids", { count: bids })}</span>
      </span>
      <span className="grid flex-1 basis-36 justify-items-start gap-0.5">
        {note}
        <span className="flex flex-wrap items-center gap-x-2">
          {part && part !== "selling" && <PartBadge part={part} />}
          {part !== "won" && <Countdown auction={auction} />}
        </span>
        {ownMax !== undefined && (
          <span className="text-xs text-muted">
            {t(part === "leading" ? "lockedMax" : "yourMax")}{" "}
            <Amount currency={currency} value={ownMax} />
          </span>
        )}
      </span>
      <div className="grid min-w-28 sm:order-2">
        {state === "open" && action ? action : <OwnAction auction={auction} />}
      </div>
    </li>
  );
}

export function AuctionRows({ auctions }: { auctions: AuctionRow[] }) {
  const latest = useLiveAuctions(auctions);
  return (
    <ul className="rows">
      {auctions.map((auction) => (
        <Row key={auction.id} auction={latest(auction)} />
      ))}
    </ul>
  );
}
