import { useFormatter, useTranslations } from "next-intl";
import { differs, type Pair } from "./versions";

export function Legend() {
  const t = useTranslations("balance");
  return (
    <p aria-hidden className="flex items-center gap-4 text-xs text-muted">
      <span className="inline-flex items-center gap-1.5">
        <span className="h-2.5 w-4 rounded-xs bg-accent" /> {t("draft")}
      </span>
      <span className="inline-flex items-center gap-1.5">
        <span className="h-1 w-4 rounded-xs bg-muted/70" /> {t("live")}
      </span>
    </p>
  );
}

export function Change({ draft, live }: Pair) {
  const t = useTranslations("balance");
  const format = useFormatter();
  if (!differs({ draft, live })) return null;
  const change = draft === null || !live ? NaN : draft / live - 1;
  if (draft !== null && live !== null && !Number.isFinite(change)) return null;
  return (
    <span className="badge text-gold">
      {Number.isFinite(change)
        ? format.number(change, {
            style: "percent",
            signDisplay: "always",
            maximumSignificantDigits: 2,
          })
        : t(draft === null ? "gone" : "new")}
    </span>
  );
}

interface Props extends Pair {
  /** The value at which a bar is full. */
  full: number;
  say: (value: number) => string;
  isBad?: boolean;
}

/** Shows the draft's figure above the live version's, each with its bar. */
export function PairedBars({ draft, live, full, say, isBad }: Props) {
  const t = useTranslations("balance");
  const bar = (value: number | null, className: string) => (
    <span className="block rounded-xs bg-night">
      <span
        className={`block rounded-xs ${className}`}
        style={{ width: value ? `max(2px, ${Math.min(1, value / full) * 100}%)` : 0 }}
      />
    </span>
  );
  return (
    <span className="grid min-w-0 grid-cols-[1fr_4.75rem] items-center gap-x-2 leading-tight tabular-nums">
      {bar(draft, `h-2.5 ${isBad ? "bg-bad" : "bg-accent"}`)}
      <span className={`text-right font-bold whitespace-nowrap ${isBad ? "text-bad" : ""}`}>
        <span className="sr-only">{t("draft")} </span>
        {draft === null ? "–" : say(draft)}
      </span>
      {bar(live, "h-1 bg-muted/70")}
      <span className="text-right text-xs whitespace-nowrap text-muted">
        <span className="sr-only">{t("live")} </span>
        {live === null ? "–" : say(live)}
      </span>
    </span>
  );
}

export const largestOf = (pairs: readonly Pair[]): number =>
  pairs.reduce((most, { draft, live }) => Math.max(most, draft ?? 0, live ?? 0), 0);
