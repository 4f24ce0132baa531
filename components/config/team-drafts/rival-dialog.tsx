import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { Dialog } from "@/components/ui/dialog";
import type { Draft } from "@/lib/content/config/draft";
import type { SavedDraft } from "@/lib/content/config/saved-draft";
import { useEditor } from "../draft/editor-context";
import { FilesDiff } from "../publish/files-diff";

/** Lets the admin choose between this tab's draft and the one that they saved elsewhere. */
export function RivalDialog({ rival, onClose }: { rival: SavedDraft; onClose: () => void }) {
  const t = useTranslations("publishing.rival");
  const { store, state } = useEditor();
  const mine = state.draft;
  const other = useMemo(() => store.draftOf(rival.text), [store, rival]);
  const both = useMemo(() => store.combinedWith(other), [store, other]);
  const shared = useMemo(() => store.lastShared(), [store]);
  const startOf = ({ base }: Draft) => (base.version === shared.base.version ? shared : base).files;
  function choose(draft: Draft) {
    if (draft !== mine) store.take(draft);
    store.sync.prevail();
    onClose();
  }
  const sides = [
    ["here", mine],
    ["elsewhere", other],
  ] as const;
  return (
    <Dialog label={t("title")} onClose={onClose} wide>
      <h2 className="pr-8 font-sans text-xl font-extrabold">{t("title")}</h2>
      <p className="mb-4 text-sm text-muted">{t(both ? "combinable" : "conflicting")}</p>
      <div className="grid grid-cols-1 gap-5">
        {sides.map(([side, draft]) => (
          <section key={side} className="grid grid-cols-1 gap-2">
            <h3 className="font-extrabold">{t(`${side}.title`)}</h3>
            <FilesDiff before={startOf(draft)} after={draft.files} />
          </section>
        ))}
        <div className="sticky bottom-0 -mb-3 flex flex-wrap justify-end gap-2 border-t border-seam bg-panel py-3 max-sm:*:grow">
          {sides.map(([side, draft]) => (
            <button key={side} type="button" className="button" onClick={() => choose(draft)}>
              {t(`${side}.keep`)}
            </button>
          ))}
          {both && (
            <button type="button" className="button button-primary" onClick={() => choose(both)}>
              {t("both")}
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
