import { useTranslations } from "next-intl";
import { useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { Failure } from "@/components/ui/failure";
import { Section } from "@/components/ui/page";
import { toast } from "@/components/ui/toast";
import type { Review } from "@/lib/admin/publishing/review-config";
import { changedFiles } from "@/lib/content/config/draft";
import { withOnly } from "@/lib/content/config/file-names";
import type { VersionChanges } from "@/lib/content/config/history";
import { useEditor } from "../draft/editor-context";
import { Answered } from "./answered";
import { VersionsDiff } from "./files-diff";
import { ReviewDetails } from "./review-details";
import { useAnswer } from "./use-answer";
import { useLive, usePublishing } from "./use-publishing";

export function RestoreDialog({ version, onClose }: { version: number; onClose: () => void }) {
  const t = useTranslations("publishing");
  const { store, modules } = useEditor();
  const live = useLive();
  const [firstLive] = useState(live.version);
  const path = `/admin/config/versions/${version}`;
  const changes = useAnswer<VersionChanges>(path);
  const review = useAnswer<Review>(`${path}/review?base=${live.version}`);
  const { send, failure, isPending } = usePublishing(async ({ version: made, changed }) => {
    onClose();
    await store.catchUp();
    toast(
      changed ? t("published", { version: made }) : t("history.unchanged", { version, live: made }),
    );
  });

  const shown = modules.map(({ file }) => file.name);
  const isLive =
    changes?.ok &&
    changedFiles(withOnly(shown, live.files), withOnly(shown, changes.value.after)).length === 0;
  const notice = firstLive === live.version ? isLive && "same" : isLive ? "done" : "overtaken";
  const title = t("history.restore", { version });
  return (
    <Dialog label={title} onClose={onClose} wide>
      <h2 className="pr-8 font-sans text-xl font-extrabold">{title}</h2>
      <p className="mb-4 text-sm text-muted">{t("history.restoreHint")}</p>
      <div className="grid grid-cols-1 gap-5">
        <Answered answer={review}>{(found) => <ReviewDetails review={found} />}</Answered>
        <Section title={t("changes")}>
          <Answered answer={changes}>
            {({ after }) => <VersionsDiff before={live.files} after={after} />}
          </Answered>
        </Section>
        <div className="sticky bottom-0 -mb-3 grid gap-2 border-t border-seam bg-panel py-3">
          {notice && (
            <p role="status" className="text-sm text-gold">
              {t(`history.${notice}`, { version, live: live.version })}
            </p>
          )}
          {failure && <Failure code={failure} />}
          <button
            type="button"
            disabled={isPending || !review?.ok || notice === "done"}
            className="button button-primary justify-self-end"
            onClick={() =>
              send(`${path}/restore`, {
                base: live.version,
                note: t("history.restored", { version }),
              })
            }
          >
            {title}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
