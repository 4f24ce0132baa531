import { Check, ChevronDown, Redo2, Trash2, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { PushSummary } from "@/components/config/publish/push-summary";
import { TitledDialog } from "@/components/ui/dialog";
import { IconButton } from "@/components/ui/icon-button";
import { changedFiles, isChanged } from "@/lib/content/config/draft";
import { isError } from "@/lib/content/config/load-config";
import { useEditor } from "../draft/editor-context";
import { ProblemList, ProblemMark } from "../fields/problem-list";
import { ConflictDialog } from "../publish/conflict-dialog";
import { PublishDialog } from "../publish/publish-dialog";
import { DraftNotices } from "../team-drafts/draft-notices";
import { SaveStatus } from "./save-status";

export function Toolbar() {
  const t = useTranslations("editor");
  const publishing = useTranslations("publishing");
  const { store, state, base, files, problems, checked } = useEditor();
  const [opened, open] = useState<"problems" | "discard" | "publish" | "conflict" | null>(null);
  const close = () => open(null);
  const errors = problems.filter(isError).length;
  const hasChanges = isChanged(state.draft);
  const isChecking = checked.files !== files;
  const isListed = opened === "problems" && problems.length > 0;
  return (
    <section aria-label={t("draft")} className="panel top-2 z-20 shadow-lg shadow-shade sm:sticky">
      <div className="flex flex-wrap items-center gap-2 p-2">
        <p className="mr-auto pl-1 text-sm leading-tight">
          <b className="block">
            {hasChanges
              ? t("changedFiles", { count: changedFiles(base.files, files).length })
              : t("noChanges")}
          </b>
          <SaveStatus />
        </p>
        {!hasChanges && <PushSummary />}
        <div role="status" aria-busy={isChecking} className="text-sm font-bold">
          {problems.length > 0 ? (
            <button
              type="button"
              aria-expanded={isListed}
              onClick={() => open(isListed ? null : "problems")}
              className="button px-3"
            >
              <ProblemMark problems={problems} />
              {[
                errors > 0 && t("errors", { count: errors }),
                errors < problems.length && t("warnings", { count: problems.length - errors }),
              ]
                .filter(Boolean)
                .join(", ")}
              <ChevronDown size={16} className={isListed ? "rotate-180" : ""} />
            </button>
          ) : (
            <p
              className={`flex min-h-10 items-center gap-1.5 px-1 sm:px-2 ${checked.catalog ? "text-good" : "text-muted"}`}
            >
              {checked.catalog && <Check size={16} />}
              {t(checked.hasFailed ? "notChecked" : checked.catalog ? "noProblem" : "checking")}
            </p>
          )}
        </div>
        <div className="flex gap-2 max-sm:w-full">
          <IconButton
            label={t("undo")}
            icon={Undo2}
            disabled={state.past.length === 0}
            onClick={() => store.undo()}
          />
          <IconButton
            label={t("redo")}
            icon={Redo2}
            disabled={state.future.length === 0}
            onClick={() => store.redo()}
          />
          <IconButton
            label={t("discard")}
            icon={Trash2}
            disabled={!hasChanges}
            onClick={() => open("discard")}
          />
          <button
            type="button"
            disabled={!hasChanges}
            className="button button-primary grow max-sm:px-2"
            onClick={() =>
              open(
                state.conflicting ? "conflict" : errors > 0 && !isChecking ? "problems" : "publish",
              )
            }
          >
            {publishing("review")}
          </button>
        </div>
      </div>
      <DraftNotices />
      {state.conflicting && (
        <p
          role="alert"
          className="flex flex-wrap items-center justify-between gap-2 border-t border-seam px-3 py-2 text-sm text-gold"
        >
          {publishing(state.conflicting.isOwn ? "conflict.noticeOwn" : "conflict.notice", {
            version: state.conflicting.version,
          })}
          <button type="button" className="button" onClick={() => open("conflict")}>
            {publishing("conflict.open")}
          </button>
        </p>
      )}
      {isListed && errors > 0 && <p className="px-3 pb-2 text-sm text-bad">{t("errorsBlock")}</p>}
      {isListed && <ProblemList problems={problems} onGo={close} />}
      {opened === "publish" && !state.conflicting && <PublishDialog onClose={close} />}
      {(opened === "conflict" || opened === "publish") && state.conflicting && (
        <ConflictDialog key={state.conflicting.version} newer={state.conflicting} onClose={close} />
      )}
      {opened === "discard" && (
        <TitledDialog title={t("discardTitle")} onClose={close}>
          <p className="mb-4 text-muted">{t("discardHint")}</p>
          <button
            type="button"
            className="button button-danger"
            onClick={() => {
              store.discard();
              close();
            }}
          >
            {t("discard")}
          </button>
        </TitledDialog>
      )}
    </section>
  );
}
