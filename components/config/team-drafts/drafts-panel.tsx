import { useTranslations } from "next-intl";
import { useWhen } from "@/components/shell/site-time";
import { EmptyState } from "@/components/ui/page";
import { replaceQuery } from "@/components/ui/query";
import type { ListedDraft } from "@/lib/admin/publishing/drafts/team-drafts";
import { fileNameOf } from "@/lib/content/config/file-names";
import { useWhereabouts } from "../draft/sections";
import { Answered } from "../publish/answered";
import { DraftDialog } from "./draft-dialog";
import { useTeamDrafts } from "./use-team-drafts";

function DraftRow({ account, name, isAdmin, files, savedAt }: ListedDraft) {
  const t = useTranslations("publishing.drafts");
  const when = useWhen();
  return (
    <li aria-label={name}>
      <p className="min-w-0 grow basis-56 wrap-anywhere">
        <b>{name}</b> {!isAdmin && <span className="badge mx-1 text-gold">{t("noAdmin")}</span>}
        <span className="block text-muted">
          {[when(new Date(savedAt)), ...files.map(fileNameOf)].join(" · ")}
        </span>
      </p>
      <button type="button" className="button" onClick={() => replaceQuery({ id: account })}>
        {t("read")}
      </button>
    </li>
  );
}

/** The other admins' drafts. The address names the open one, so that it can be passed on. */
export function DraftsPanel() {
  const t = useTranslations("publishing.drafts");
  const { id } = useWhereabouts();
  const { answer, reload } = useTeamDrafts();
  function close() {
    replaceQuery({ id: null });
    reload();
  }
  return (
    <Answered answer={answer}>
      {(drafts) => {
        const opened = drafts.find(({ account }) => account === id);
        if (drafts.length === 0) return <EmptyState title={t("none")} lead={t("lead")} />;
        return (
          <div className="grid grid-cols-1 gap-3">
            <p className="text-sm text-muted">{t("lead")}</p>
            <ul className="rows">
              {drafts.map((draft) => (
                <DraftRow key={draft.account} {...draft} />
              ))}
            </ul>
            {opened && <DraftDialog listed={opened} onClose={close} />}
          </div>
        );
      }}
    </Answered>
  );
}

/** How many drafts wait for a review, beside the section's name. */
export function DraftCount() {
  const { answer } = useTeamDrafts();
  const count = answer?.ok ? answer.value.length : 0;
  return count > 0 && <span className="badge bg-leather text-ink">{count}</span>;
}
