import { CloudCheck, CloudOff, CloudUpload } from "lucide-react";
import { useTranslations } from "next-intl";
import { isChanged } from "@/lib/content/config/draft";
import type { Saving } from "../draft/draft-sync";
import { useEditor } from "../draft/editor-context";

function troubleOf({ isKept, failure, rival }: Saving) {
  if (!failure && !rival) return undefined;
  if (!isKept) return "notKept";
  if (rival) return "paused";
  if (failure === "body_too_large") return "tooLarge";
  return failure === "unauthenticated" || failure === "forbidden" ? "signedOut" : "offline";
}

/** The version that the draft starts from, and whether the site has the latest changes. */
export function SaveStatus() {
  const t = useTranslations("editor");
  const { base, state } = useEditor();
  const { isSaved } = state.saving;
  const trouble = isSaved ? undefined : troubleOf(state.saving);
  if (!isChanged(state.draft))
    return <span className="text-muted">{t("live", { version: base.version })}</span>;
  const Icon = trouble ? CloudOff : isSaved ? CloudCheck : CloudUpload;
  const tone = !trouble ? "text-muted" : trouble === "notKept" ? "text-bad" : "text-gold";
  return (
    <span className={`flex items-center gap-1.5 ${tone}`}>
      <Icon size={14} className="shrink-0" />
      {trouble ? (
        <span role="alert">{t(`saving.${trouble}`)}</span>
      ) : (
        t(isSaved ? "saving.saved" : "saving.underWay", { version: base.version })
      )}
    </span>
  );
}
