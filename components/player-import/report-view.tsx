import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { pluginPath } from "@/components/plugin/paths";
import { Link } from "@/components/ui/link";
import type { LeftOut } from "@/lib/tcg-plugin/mirror/left-out";
import {
  shownTotals,
  wordsOfProblem,
  type ProblemList,
  type Totals,
} from "@/lib/tcg-plugin/player-import/report";

export function TotalsView({ totals }: { totals: Totals }) {
  const t = useTranslations("migration.totals");
  const format = useFormatter();
  return (
    <dl className="grid grid-cols-2 gap-2 sm:grid-cols-3 lg:grid-cols-6">
      {shownTotals(totals)
        // The mirror has already registered the players, so a count of new ones says nothing.
        .filter((name) => name !== "newPlayers")
        .map((name) => (
          <div key={name} className="flex flex-col justify-between rounded-lg bg-night px-3 py-2">
            <dt className="text-xs text-muted">{t(name)}</dt>
            <dd className="text-lg font-extrabold tabular-nums">{format.number(totals[name])}</dd>
          </div>
        ))}
    </dl>
  );
}

function Warning({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="grid grid-cols-1 gap-1.5 rounded-lg border border-gold/50 bg-night px-3 py-2.5 text-sm">
      <h3 className="font-sans font-extrabold text-gold">{title}</h3>
      {children}
    </div>
  );
}

export function LeftOutView({ leftOut }: { leftOut: LeftOut[] }) {
  const t = useTranslations("migration.unread");
  if (leftOut.length === 0) return null;
  return (
    <Warning title={t("title")}>
      <ul className="grid grid-cols-1 gap-1 wrap-anywhere">
        {leftOut.map(({ table, isWhole, columns }) => (
          <li key={table}>
            <code className="font-bold">{table}</code>
            {" · "}
            <span className="text-muted">
              {t(isWhole ? "table" : "columns", { count: columns.length })}
            </span>{" "}
            <code>{columns.join(", ")}</code>
          </li>
        ))}
      </ul>
      <p className="text-muted">
        {t("hint")}{" "}
        <Link href={pluginPath("migrate", "columns")} className="link">
          {t("change")}
        </Link>
      </p>
    </Warning>
  );
}

export function ProblemsView({
  lists,
  title = "problemsTitle",
}: {
  lists: ProblemList[];
  title?: "problemsTitle" | "skippedNames";
}) {
  const t = useTranslations("migration");
  const total = (of: "rows" | "more") => lists.reduce((count, list) => count + list[of], 0);
  if (total("rows") === 0) return null;
  return (
    <Warning title={t(title, { count: total("rows") })}>
      <ul className="grid grid-cols-1 gap-1 wrap-anywhere">
        {lists
          .flatMap(({ lines }) => lines)
          .map((line, index) => (
            <li key={index}>
              {t(`problems.${line.code}`, wordsOfProblem(line))}{" "}
              <span className="text-muted">{t("row", { at: line.at, others: line.rows - 1 })}</span>
            </li>
          ))}
        {total("more") > 0 && <li className="text-muted">{t("more", { count: total("more") })}</li>}
      </ul>
    </Warning>
  );
}
