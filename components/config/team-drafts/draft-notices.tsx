import { useTranslations } from "next-intl";
import { useState } from "react";
import { useEditor } from "../draft/editor-context";
import { RivalDialog } from "./rival-dialog";

const ROW =
  "flex flex-wrap items-center justify-between gap-2 border-t border-seam px-3 py-2 text-sm text-gold";

/** Says what became of the draft outside this tab. */
export function DraftNotices() {
  const t = useTranslations("publishing");
  const { rival, ending } = useEditor().state.saving;
  const [isChoosing, setChoosing] = useState(false);
  if (rival)
    return (
      <>
        <p role="alert" className={ROW}>
          {t("rival.notice")}
          <button type="button" className="button" onClick={() => setChoosing(true)}>
            {t("rival.open")}
          </button>
        </p>
        {isChoosing && <RivalDialog rival={rival} onClose={() => setChoosing(false)} />}
      </>
    );
  if (!ending) return null;
  const { by, version } = ending;
  return (
    <p role="alert" className={ROW}>
      {version === undefined
        ? t("drafts.discardedBy", { by })
        : t("drafts.publishedBy", { by, version })}
    </p>
  );
}
