import { RarityLabel } from "@/components/cards/rarity-label";
import { pageContext } from "@/components/shell/page-context";
import { Section } from "@/components/ui/page";
import type { Stats } from "@/lib/features/profiles/stats";

export async function Luck({ stats: { luck, packs, boosters } }: { stats: Stats }) {
  const { t, format } = await pageContext();
  const rows = luck.filter(({ pulled, expected }) => pulled + expected > 0);
  // A player may have openings but no luck figures: imports do not say which cards were pulled.
  const whyNone = packs + boosters > 0 ? "profile.luckUnknown" : "profile.noLuck";
  const oneDecimal = (value: number, signed = false) =>
    format.number(value, { maximumFractionDigits: 1, signDisplay: signed ? "exceptZero" : "auto" });
  return (
    <Section
      title={t("profile.luck")}
      lead={t(rows.length > 0 ? "profile.luckHint" : whyNone)}
      className="panel p-4 sm:p-5"
    >
      {rows.length > 0 && (
        <table className="data-table tabular-nums max-sm:text-xs">
          <thead>
            <tr>
              <th>{t("filters.rarity")}</th>
              {(["pulled", "expected", "gap"] as const).map((column) => (
                <th key={column} className="text-right">
                  {t(`profile.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ of, pulled, expected }) => (
              <tr key={of}>
                <td>
                  {of === "holo" ? (
                    <span className="holo-text font-bold">{t("common.holo")}</span>
                  ) : (
                    <RarityLabel rarity={of} />
                  )}
                </td>
                <td className="text-right font-bold">{format.number(pulled)}</td>
                <td className="text-right text-muted">{oneDecimal(expected)}</td>
                <td
                  className={`text-right font-bold ${of === "COMMON" ? "text-muted" : pulled >= expected ? "text-good" : "text-bad"}`}
                >
                  {oneDecimal(pulled - expected, true)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Section>
  );
}
