import { useFormatter, useTranslations } from "next-intl";
import { use } from "react";
import { Amount } from "@/components/cards/amount";
import { PlayerLink } from "@/components/players/player-link";
import { SiteTimeZone } from "@/components/shell/site-time";
import { Section } from "@/components/ui/page";
import type { AuctionView } from "./auction-view";

const TO_THE_SECOND = {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
  second: "2-digit",
} as const;

/** Each bid shows the price that it led to. Its maximum never reaches the browser. */
export function BidHistory({ auction }: { auction: AuctionView }) {
  const t = useTranslations("auctions.history");
  const [format, timeZone] = [useFormatter(), use(SiteTimeZone)];
  const { history = [], bids, currency } = auction;
  return (
    <Section title={t("title")} lead={t("lead")}>
      <ol className="rows">
        {bids === 0 && <li className="text-muted">{t("none")}</li>}
        {history.map(({ id, bidder, price, tookLead, atMs }) => (
          <li key={id} className="flex-nowrap py-1.5">
            <span className="grid min-w-0 flex-1 justify-items-start">
              <PlayerLink player={bidder} />
              {/* The server and the browser may have different rules for spaces in a date. */}
              <span className="text-xs text-muted" suppressHydrationWarning>
                {format.dateTime(atMs, { ...TO_THE_SECOND, timeZone })}
                {tookLead ? "" : ` · ${t("beaten")}`}
              </span>
            </span>
            <Amount currency={currency} value={price} />
          </li>
        ))}
        {bids > history.length && (
          <li className="text-muted">{t("earlier", { count: bids - history.length })}</li>
        )}
      </ol>
    </Section>
  );
}
