"use client";

import { useFormatter, useTranslations } from "next-intl";
import { Notice } from "@/components/servers/state";
import type { Summary } from "@/lib/tcg-plugin/mirror/summary";

const FIGURES = ["cards", "copies", "holos", "dust", "packs", "completions"] as const;
const EXPLAINED = [
  "bad_uuid",
  "bad_name",
  "unknown_card",
  "unknown_completion",
  "two_totals",
] as const;

export function SummaryView({ summary }: { summary: Summary }) {
  const [t, format] = [useTranslations("pluginForms.summary"), useFormatter()];
  const { players, nameless, totals, top, leftOut } = summary;
  const cells = (row: typeof totals) =>
    FIGURES.map((figure) => (
      <td key={figure} className="text-right">
        {format.number(row[figure])}
      </td>
    ));
  return (
    <>
      <div role="region" aria-label={t("label")} tabIndex={0} className="overflow-x-auto">
        <table className="data-table whitespace-nowrap tabular-nums">
          <thead>
            <tr>
              <th>{t("player")}</th>
              {FIGURES.map((figure) => (
                <th key={figure} className="text-right">
                  {t(figure)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {top.map((row, index) => (
              <tr key={index}>
                <td>{row.name}</td>
                {cells(row)}
              </tr>
            ))}
            <tr className="font-extrabold">
              <td>{t("all", { count: players })}</td>
              {cells(totals)}
            </tr>
          </tbody>
        </table>
      </div>
      <ul className="grid grid-cols-1 gap-1.5 empty:hidden">
        {totals.cards === 0 && <Notice tone="bad">{t("empty")}</Notice>}
        {nameless > 0 && <Notice tone="warning">{t("nameless", { count: nameless })}</Notice>}
        {leftOut.map(({ code, rows, examples }) => (
          <Notice key={code} tone="warning" quote={examples.join(", ")}>
            {t(`leftOut.${EXPLAINED.find((one) => one === code) ?? "other"}`, { count: rows })}
          </Notice>
        ))}
      </ul>
    </>
  );
}
