"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Amount } from "@/components/cards/amount";
import { Proceeds, Withdrawn } from "@/components/market/deal-fields";
import { Link } from "@/components/ui/link";
import { taxOn } from "@/lib/platform/base/price";
import { partIn, type AuctionView } from "./auction-view";
import { BidForm } from "./bid-form";
import { BidHistory } from "./bid-history";
import { BuyNow } from "./buy-now";
import { CancelButton } from "./cancel-button";
import { Scoreboard } from "./scoreboard";
import { Standing } from "./standing";
import { useLiveAuctions } from "./use-live-auctions";

interface Props {
  auction: AuctionView;
  /** The whole item, if it is more than its name and picture. */
  details: ReactNode;
  /** The page of the vault on which the winner finds it. */
  vaultPath: string;
  /** "staff" is an account that has no character to bid with. */
  viewer: "visitor" | "staff" | "player";
  /** The viewer's balance in the auction's currency. */
  funds: number | undefined;
  ownMax: number | null;
  taxPercent: number;
  /** Its seller is frozen, so it takes no bids. */
  isPaused: boolean;
  /** The sentence on when it ends. */
  ending: string | null;
}

/** The buy-now price, for those who cannot pay it. */
function BuyNowPrice({ auction: { state, buyNow, currency } }: { auction: AuctionView }) {
  const t = useTranslations("auctions");
  if (state !== "open" || buyNow === null) return null;
  return (
    <p className="flex justify-between px-3 text-sm">
      {t("buyNow")} <Amount currency={currency} value={buyNow} />
    </p>
  );
}

function SellerControls({ auction, taxPercent }: Props) {
  const t = useTranslations("auctions");
  const { price, currency, bids, state } = auction;
  const tax = taxOn(price, taxPercent);
  return (
    <>
      <Proceeds
        label={t(state === "sold" ? "price.final" : bids > 0 ? "price.current" : "price.start")}
        {...{ price, tax, taxPercent, currency }}
      />
      <BuyNowPrice auction={auction} />
      {state === "open" && bids === 0 && (
        <CancelButton auction={auction}>{t("cancel")}</CancelButton>
      )}
      {state === "open" && <p className="text-xs text-muted">{t("cancelRule")}</p>}
    </>
  );
}

function Controls(props: Props) {
  const t = useTranslations();
  const { auction, viewer, funds, ownMax, isPaused } = props;
  const { state } = auction;
  const part = partIn(auction);
  if (part === "selling" && (state === "open" || state === "sold"))
    return <SellerControls {...props} />;
  if (state !== "open")
    return (
      <Link href={part === "won" ? props.vaultPath : "/market/auctions"} className="button">
        {t(part === "won" ? "auctions.toVault" : "auctions.others")}
      </Link>
    );
  if (isPaused) return <Withdrawn>{t("auctions.paused")}</Withdrawn>;
  if (viewer !== "player")
    return (
      <>
        <BuyNowPrice auction={auction} />
        <Link href={viewer === "staff" ? "/account" : "/login"} className="button button-primary">
          {t(viewer === "staff" ? "market.attachToBuy" : "auctions.signIn")}
        </Link>
      </>
    );
  return (
    <>
      <BidForm auction={auction} funds={funds} locked={part === "leading" ? (ownMax ?? 0) : 0} />
      <BuyNow auction={auction} details={props.details} funds={funds} />
    </>
  );
}

/** The part of an auction's page that changes as people bid. */
export function AuctionRoom(props: Props) {
  const auction = useLiveAuctions([props.auction])(props.auction);
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
      <div className="panel grid grid-cols-1 gap-3 p-3 sm:p-5">
        <Scoreboard auction={auction} />
        <Standing auction={auction} ownMax={props.ownMax} />
        <Controls {...props} auction={auction} />
        {auction.state === "open" && props.ending && (
          <p className="text-xs text-muted">{props.ending}</p>
        )}
      </div>
      <BidHistory auction={auction} />
    </div>
  );
}
