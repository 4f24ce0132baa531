import { CircleAlert, TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { isError, type Problem } from "@/lib/content/config/load-config";
import { useEditor } from "../draft/editor-context";
import { entryIdOf, goTo, sectionOf, settingKeyOf, useWhereabouts } from "../draft/sections";
import { focusField } from "./field-frame";

const MAX_LISTED = 200;

/** Problems that no form can fix. */
const YAML_ONLY = ["unknown_key", "duplicate_key"];

export function ProblemIcon({ isBlocking }: { isBlocking: boolean }) {
  const t = useTranslations("editor");
  const Icon = isBlocking ? CircleAlert : TriangleAlert;
  return (
    <Icon
      size={16}
      role="img"
      aria-label={t(isBlocking ? "error" : "warning")}
      className={`shrink-0 ${isBlocking ? "text-bad" : "text-gold"}`}
    />
  );
}

/** Shows the icon of the most severe problem, or nothing if there are no problems. */
export const ProblemMark = ({ problems = [] }: { problems: readonly Problem[] | undefined }) =>
  problems.length > 0 && <ProblemIcon isBlocking={problems.some(isError)} />;

export function ProblemList({
  problems,
  onGo,
}: {
  problems: readonly Problem[];
  onGo: () => void;
}) {
  const t = useTranslations("editor");
  const { view } = useWhereabouts();
  const { modules } = useEditor();
  function show(problem: Problem) {
    const { place, code, line } = problem;
    // The form of translations.yml lists only the translations that are missing or unused.
    const isListed = place?.[0] !== "translations" || code === "unused_translation";
    const isInForm = place && isListed && !YAML_ONLY.includes(code);
    goTo(sectionOf(problem, modules), {
      id: entryIdOf(problem),
      key: settingKeyOf(problem),
      line,
      view: view === "form" && !isInForm ? "yaml" : view,
    });
    onGo();
    if (isInForm && view !== "yaml") focusField(place);
  }
  const sorted = problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
  return (
    <ul
      aria-label={t("problems")}
      className="max-h-[40dvh] divide-y divide-seam/60 overflow-y-auto border-t border-seam text-sm"
    >
      {sorted.slice(0, MAX_LISTED).map((problem, index) => (
        <li key={index}>
          <button
            type="button"
            onClick={() => show(problem)}
            className="flex w-full cursor-pointer gap-2 px-3 py-2 text-left -outline-offset-2 hover:bg-leather"
          >
            <span className="mt-0.5">
              <ProblemIcon isBlocking={isError(problem)} />
            </span>
            <span className="flex min-w-0 grow flex-wrap justify-between gap-x-4 wrap-anywhere">
              {problem.message}
              <span className="font-mono text-xs leading-5 text-muted">
                {problem.file}:{problem.line}:{problem.column}
              </span>
            </span>
          </button>
        </li>
      ))}
      {problems.length > MAX_LISTED && (
        <li className="px-3 py-2 text-muted">
          {t("moreProblems", { count: problems.length - MAX_LISTED })}
        </li>
      )}
    </ul>
  );
}
