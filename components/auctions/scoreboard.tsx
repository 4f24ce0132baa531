import { useTranslations } from "next-intl";
import { useState } from "react";
import { Amount } from "@/components/cards/amount";
import type { AuctionView } from "./auction-view";
import { Countdown } from "./countdown";

/** The price and the time left, in large type. */
export function Scoreboard({ auction }: { auction: AuctionView }) {
  const t = useTranslations("auctions");
  const { state, price, currency, bids, amount, endsAtMs } = auction;
  const [firstEndMs] = useState(endsAtMs);
  const isOpen = state === "open";
  const priceIs = state === "sold" ? "final" : bids === 0 ? "start" : isOpen ? "current" : "last";
  return (
    <dl className="scoreboard">
      <div>
        <dt>{t(`price.${priceIs}`)}</dt>
        <dd aria-live="polite">
          {/* A new key plays the animation again. */}
          <span key={price} className="flash">
            <Amount currency={currency} value={price} />
          </span>
        </dd>
        <dd>
          {t("bids", { count: bids })}
          {amount > 1 && (
            <>
              {" · "}
              <Amount currency={currency} value={price / amount} bare /> {t("each")}
            </>
          )}
        </dd>
      </div>
      <div className="text-right">
        <dt>{t(isOpen ? "timeLeft" : "ended")}</dt>
        <dd>
          <Countdown auction={auction} />
        </dd>
        <dd aria-live="polite">
          {isOpen && endsAtMs > firstEndMs && (
            <b key={endsAtMs} className="flash text-gold">
              {t("extended")}
            </b>
          )}
        </dd>
      </div>
    </dl>
  );
}
