import { translatorFor } from "@/lib/platform/i18n/translator";
import type { FileImport, FileReport } from "@/lib/tcg-plugin/player-import/import-file";
import {
  shownTotals,
  wordsOfProblem,
  type ProblemList,
  type Totals,
} from "@/lib/tcg-plugin/player-import/report";

const t = translatorFor("en");

const problemLines = ({ lines, more }: ProblemList) => [
  ...lines.map((line) => {
    const where = t("migration.row", { at: line.at, others: line.rows - 1 });
    return `${where}: ${t(`migration.problems.${line.code}`, wordsOfProblem(line))}`;
  }),
  ...(more > 0 ? [t("migration.more", { count: more })] : []),
];

function refusalLines({ errors, unknown, fractions }: FileReport): string[] {
  const hasRepeats = errors.lines.some(({ code }) => code === "repeated_card");
  return [
    ...problemLines(errors),
    ...problemLines(unknown),
    ...(hasRepeats
      ? ["To add such rows up, use --repeats add; to keep one, --repeats largest."]
      : []),
    ...(fractions > 0 ? ["To round numbers with decimals to the nearest, use --round."] : []),
    ...(unknown.rows > 0
      ? ["Correct the unknown ids, add them to the config, or leave them out with --skip-unknown."]
      : []),
    "Nothing was imported.",
  ];
}

const noteLines = ({ skippedNames, rounded, unknownMilestones, notes }: FileReport) => [
  ...(skippedNames.rows > 0 ? ["Names skipped:", ...problemLines(skippedNames)] : []),
  ...(rounded > 0 ? [t("migration.rounded", { count: rounded })] : []),
  ...(unknownMilestones.length > 0
    ? [t("migration.unknownMilestones", { names: unknownMilestones.join(", ") })]
    : []),
  ...notes,
];

const totalLines = (totals: Totals) =>
  shownTotals(totals).map((name) => `  ${t(`migration.totals.${name}`)}: ${totals[name]}`);

export function describeImport(request: FileImport, report: FileReport): string {
  if (report.isRefused) return [...refusalLines(report), ...noteLines(report)].join("\n");
  const place = request.copies === "game" ? "staying in the game" : "going to vaults";
  return [
    request.dryRun
      ? `Dry run: nothing was changed. With copies ${place}, the import would bring:`
      : `Imported, with copies ${place}:`,
    ...totalLines(report.totals),
    ...(report.unknown.rows > 0 ? ["Left out:", ...problemLines(report.unknown)] : []),
    ...noteLines(report),
  ].join("\n");
}
