import { getLocale } from "next-intl/server";
import type { ReactNode } from "react";
import { ReviewDetails } from "@/components/config/publish/review-details";
import { pageContext } from "@/components/shell/page-context";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { Section } from "@/components/ui/page";
import type { AdoptionPlan, Side } from "@/lib/admin/publishing/adopt-edits";
import { reviewDraft } from "@/lib/admin/publishing/review-config";
import { isError, loadConfig } from "@/lib/content/config/load-config";
import { adoptServerEdits } from "./actions";
import { Notice } from "./state";

const MAX_PROBLEMS_SHOWN = 10;

interface Props {
  plan: AdoptionPlan;
  side: Side;
  base: number | null;
  /** The form's hidden fields. */
  children: ReactNode;
}

export async function AdoptEdits({ plan, side, base, children }: Props) {
  const [{ db, now, t }, locale] = await Promise.all([pageContext(), getLocale()]);
  const version = plan.live.id;
  const files = plan.merged[side];
  const { catalog, problems } = loadConfig(files, { locale });
  const review =
    catalog &&
    plan.isReadable &&
    (await reviewDraft(db, { base: version, files, renames: [] }, now));
  const isEdited = (file: string) => plan.files.some(({ name }) => name === file);
  const shown = problems.filter((one) => (catalog ? isEdited(one.file) : isError(one)));
  const hint = base === null || base === version ? "adoptHint" : "mergeHint";
  const lead = !plan.isReadable ? "cannot" : catalog ? hint : "invalid";
  return (
    <Section
      title={t("servers.edits.adopt")}
      lead={t(`servers.edits.${lead}`, { version })}
      className="panel p-5"
    >
      <ul className="grid grid-cols-1 gap-1.5 empty:hidden">
        {shown.slice(0, MAX_PROBLEMS_SHOWN).map((problem, index) => (
          <Notice key={index} tone={isError(problem) ? "bad" : "warning"}>
            <code className="mr-2 text-xs text-muted">
              {problem.file}:{problem.line}
            </code>
            {problem.message}
          </Notice>
        ))}
        {shown.length > MAX_PROBLEMS_SHOWN && (
          <li className="text-sm text-muted">
            {t("servers.edits.moreProblems", { count: shown.length - MAX_PROBLEMS_SHOWN })}
          </li>
        )}
      </ul>
      {review && (
        <ActionForm action={adoptServerEdits}>
          <div className="grid grid-cols-1 gap-4 border-t border-seam pt-4 [&_h2]:text-base">
            <ReviewDetails review={review} />
          </div>
          {children}
          <input type="hidden" name="version" value={version} />
          <input type="hidden" name="side" value={side} />
          <SubmitButton className="button-primary justify-self-start">
            {t("servers.edits.adoptSubmit")}
          </SubmitButton>
        </ActionForm>
      )}
    </Section>
  );
}
