import { useTranslations } from "next-intl";
import { useEffect, useMemo, useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { Failure } from "@/components/ui/failure";
import { Section } from "@/components/ui/page";
import { toast } from "@/components/ui/toast";
import type { Review } from "@/lib/admin/publishing/review-config";
import { changedFiles, isChanged } from "@/lib/content/config/draft";
import { setAt } from "@/lib/content/config/edit/places";
import { referencesTo } from "@/lib/content/config/edit/references";
import { withOnly } from "@/lib/content/config/file-names";
import type { Rename } from "@/lib/content/config/renames";
import { hideSecrets } from "@/lib/contracts/protocol/config-secrets";
import { useEditor } from "../draft/editor-context";
import { Answered } from "./answered";
import { FilesDiff } from "./files-diff";
import { PublishForm } from "./publish-form";
import { ReviewDetails } from "./review-details";
import { useAnswer } from "./use-answer";
import { useMergeText } from "./use-merge-text";
import { usePublishing } from "./use-publishing";

export function PublishDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations("publishing");
  const { store, state, base, files, renames, problems, modules, edit, followInModules } =
    useEditor();
  const [note, setNote] = useState("");
  const [firstBase] = useState(base.version);
  const request = useMemo(() => {
    // The untouched file of a module that is off is left to the site, which gives it the new ids.
    const sent = [...modules.map(({ file }) => file.name), ...changedFiles(base.files, files)];
    return { base: base.version, files: withOnly(sent, files), renames };
  }, [base, files, renames, modules]);
  const answer = useAnswer<Review>("/admin/config/review", request);
  const { send, failure, isPending } = usePublishing(({ version, changed }) => {
    onClose();
    // The live signal of the new version may have arrived before this reply. The draft has then
    // already moved to that version, and the admin has been told.
    if (store.getState().draft.base.version >= version && changed) return;
    // The site stores config.yml with its passwords hidden, so the new base must hide them too.
    // Otherwise every later publication would send a typed password again.
    const config = files.config && hideSecrets(files.config).text;
    store.startFrom({ version, files: config ? { ...files, config } : files });
    void store.sync.exchange();
    toast(t(changed ? "published" : "alreadyPublished", { version }));
  });
  useEffect(() => void store.catchUp(), [store]);
  const hasChanges = isChanged(state.draft);
  useEffect(() => void (hasChanges || onClose()), [hasChanges, onClose]);
  const describeMerge = useMergeText();

  const declare = (rename: Rename) =>
    edit((now) => followInModules(setAt(now, referencesTo(now, rename)), rename), {
      renames: (known) => [
        ...known.filter(({ kind, from }) => kind !== rename.kind || from !== rename.from),
        rename,
      ],
    });

  return (
    <Dialog label={t("review")} onClose={onClose} wide>
      <h2 className="mb-4 pr-8 font-sans text-xl font-extrabold">
        {t("reviewTitle", { version: base.version + 1 })}
      </h2>
      <Answered answer={answer}>
        {(review) => (
          <div className="grid grid-cols-1 gap-5">
            <ReviewDetails review={review} onRename={declare} />
            <Section
              title={t("changes")}
              lead={problems.length > 0 && t("warningsLeft", { count: problems.length })}
            >
              <FilesDiff before={base.files} after={files} />
            </Section>
            <PublishForm
              note={note}
              onNote={setNote}
              isPending={isPending}
              onPublish={() => send("/admin/config/versions", { ...request, note })}
            >
              {firstBase !== base.version && state.merge && (
                <p className="w-full text-sm text-gold">
                  {describeMerge(state.merge)} {t("notYet")}
                </p>
              )}
              {failure && <Failure code={failure} />}
            </PublishForm>
          </div>
        )}
      </Answered>
    </Dialog>
  );
}
