import { useTranslations } from "next-intl";
import { useMemo, useTransition } from "react";
import { callRoute } from "@/components/ui/call-route";
import { DialogButton } from "@/components/ui/dialog";
import { toast } from "@/components/ui/toast";
import type { ListedDraft, ReadDraft } from "@/lib/admin/publishing/drafts/team-drafts";
import { combineDrafts, isChanged } from "@/lib/content/config/draft";
import type { FailureCode } from "@/lib/platform/base/attempt";
import { useEditor } from "../draft/editor-context";
import { goTo } from "../draft/sections";

export interface DraftProps {
  listed: ListedDraft;
  read: ReadDraft;
  onEnded: () => void;
  /** The draft or the live version is no longer what the admin read. */
  onRefused: (code: FailureCode) => void;
}

export function CopyButton({ read: { draft } }: Pick<DraftProps, "read">) {
  const t = useTranslations("publishing.drafts");
  const { store, state } = useEditor();
  const own = state.draft;
  const combined = useMemo(
    () => (isChanged(own) ? combineDrafts(own, draft) : draft),
    [own, draft],
  );
  function copy() {
    store.take(combined ?? draft);
    goTo("groups");
    toast(t("copied"));
  }
  if (combined)
    return (
      <button type="button" className="button" onClick={copy}>
        {t(isChanged(own) ? "addToMine" : "copy")}
      </button>
    );
  return (
    <DialogButton text={t("copy")} title={t("replaceTitle")}>
      <p className="mb-4 text-muted">{t("replaceHint")}</p>
      <button type="button" className="button button-danger" onClick={copy}>
        {t("replace")}
      </button>
    </DialogButton>
  );
}

function DiscardForm({
  listed: { account, name },
  read: { revision },
  onEnded,
  onRefused,
}: DraftProps) {
  const t = useTranslations("publishing.drafts");
  const [isPending, start] = useTransition();
  const discard = () =>
    start(async () => {
      const answer = await callRoute("/admin/config/drafts/discard", { account, revision });
      if (!answer.ok) return onRefused(answer.code);
      toast(t("discarded"));
      onEnded();
    });
  return (
    <>
      <p className="mb-4 text-muted">{t("discardHint", { name })}</p>
      <button type="button" className="button button-danger" disabled={isPending} onClick={discard}>
        {t("discardForGood")}
      </button>
    </>
  );
}

export function DiscardButton(props: DraftProps) {
  const t = useTranslations("publishing.drafts");
  return (
    <DialogButton text={t("discard")} title={t("discardTitle")} className="button-danger">
      <DiscardForm {...props} />
    </DialogButton>
  );
}
