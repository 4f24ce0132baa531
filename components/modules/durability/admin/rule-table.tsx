import { useTranslations } from "next-intl";
import { TONES } from "@/components/modules/durability/standing";
import { verdictOf, VERDICTS } from "@/lib/modules/durability/overview";
import type { RuleReading } from "@/lib/modules/durability/protocol";
import { ToneIcon } from "@/module-kit/ui";

const MAX_SHOWN = 300;

/** Lists a server's game rules. Those that differ or are unknown come before the confirmed ones. */
export function RuleTable({ rules }: { rules: RuleReading[] }) {
  const t = useTranslations("durability");
  const sorted = VERDICTS.flatMap((verdict) => rules.filter((rule) => verdictOf(rule) === verdict));
  return (
    <div
      tabIndex={0}
      role="group"
      aria-label={t("servers.rules")}
      className="max-h-96 overflow-y-auto rounded-lg border border-seam/60"
    >
      <table className="data-table">
        <thead className="sticky top-0 bg-felt">
          <tr>
            <th>{t("rules.rule")}</th>
            <th className="text-right">{t("rules.wanted")}</th>
            <th className="sm:w-64 sm:pl-8!">{t("rules.found")}</th>
          </tr>
        </thead>
        <tbody>
          {sorted.slice(0, MAX_SHOWN).map((reading) => {
            const verdict = verdictOf(reading);
            return (
              <tr key={reading.rule}>
                <td className="font-mono text-xs wrap-anywhere">{reading.rule}</td>
                <td className="text-right tabular-nums">{reading.wanted}</td>
                <td className="sm:pl-8!">
                  <span className="flex gap-1.5">
                    <ToneIcon tone={TONES[verdict]} />
                    {t(`rules.${verdict}`, { found: reading.found ?? "" })}
                  </span>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {sorted.length > MAX_SHOWN && (
        <p className="p-2 text-sm text-muted">
          {t("review.more", { count: sorted.length - MAX_SHOWN })}
        </p>
      )}
    </div>
  );
}
