import { useTranslations } from "next-intl";
import { useSiteClock } from "@/components/market/use-site-clock";
import type { AuctionNews } from "@/lib/features/market/auctions/auction-news";
import { MINUTE_MS } from "@/lib/platform/base/time";

/** Twice a second, so that a late timer never skips a second. */
export const TICK_MS = 500;

const twoDigits = (value: number) => String(value).padStart(2, "0");

function unitsOf(ms: number) {
  const all = Math.ceil(ms / 1000);
  const [days, hours] = [Math.floor(all / 86_400), Math.floor(all / 3600) % 24];
  const [minutes, seconds] = [Math.floor(all / 60) % 60, all % 60];
  if (days > 0) return ["days", String(days), String(hours)] as const;
  if (hours > 0) return ["hours", String(hours), twoDigits(minutes)] as const;
  if (minutes > 0) return ["minutes", String(minutes), twoDigits(seconds)] as const;
  return ["seconds", String(seconds), ""] as const;
}

function TimeLeft({ endsAtMs, nowMs }: AuctionNews) {
  const t = useTranslations("auctions");
  const ms = endsAtMs - useSiteClock(nowMs, TICK_MS);
  const [unit, large, small] = unitsOf(ms);
  const tone = ms <= MINUTE_MS ? "text-bad" : ms <= 10 * MINUTE_MS ? "text-gold" : "";
  return (
    <span role="timer" className={`font-bold whitespace-nowrap tabular-nums ${tone}`}>
      {ms > 0 ? t(`left.${unit}`, { large, small }) : t("closing")}
    </span>
  );
}

/** The time that an auction has left by the site's clock, or how it ended. */
export function Countdown({ auction }: { auction: AuctionNews }) {
  const t = useTranslations("auctions.states");
  if (auction.state === "open") return <TimeLeft {...auction} />;
  return <span className="font-bold text-muted">{t(auction.state)}</span>;
}
