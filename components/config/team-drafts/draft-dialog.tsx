import { useTranslations } from "next-intl";
import { useMemo, useState, useTransition } from "react";
import { callRoute } from "@/components/ui/call-route";
import { Dialog } from "@/components/ui/dialog";
import { Failure } from "@/components/ui/failure";
import { Section } from "@/components/ui/page";
import { toast } from "@/components/ui/toast";
import type { ReadDraft } from "@/lib/admin/publishing/drafts/team-drafts";
import type { Published } from "@/lib/admin/publishing/publish-config";
import type { Review } from "@/lib/admin/publishing/review-config";
import { isChanged } from "@/lib/content/config/draft";
import { fileNameOf } from "@/lib/content/config/file-names";
import type { FailureCode } from "@/lib/platform/base/attempt";
import { naming } from "@/lib/platform/i18n/elision";
import { useEditor } from "../draft/editor-context";
import { Answered } from "../publish/answered";
import { FilesDiff } from "../publish/files-diff";
import { PublishForm } from "../publish/publish-form";
import { ReviewDetails } from "../publish/review-details";
import { useAnswer } from "../publish/use-answer";
import { CopyButton, DiscardButton, type DraftProps } from "./draft-actions";

function Changes({ read: { draft } }: Pick<DraftProps, "read">) {
  return (
    <Section title={useTranslations("publishing")("changes")}>
      <FilesDiff before={draft.base.files} after={draft.files} />
    </Section>
  );
}

function Blocked({ why, read }: Pick<DraftProps, "read"> & { why: string }) {
  return (
    <>
      <p className="text-sm text-gold">{why}</p>
      <Changes read={read} />
    </>
  );
}

/** The review that the draft's own author would get. */
function Reviewed({ listed: { account }, read, onEnded, onRefused }: DraftProps) {
  const t = useTranslations("publishing");
  const { store } = useEditor();
  const { draft, revision } = read;
  const request = useMemo(() => ({ ...draft, base: draft.base.version }), [draft]);
  const answer = useAnswer<Review>("/admin/config/review", request);
  const [note, setNote] = useState("");
  const [isPending, start] = useTransition();
  const publish = () =>
    start(async () => {
      const body = { account, revision, base: request.base, note };
      const result = await callRoute<Published>("/admin/config/drafts/publish", body);
      await store.catchUp();
      if (!result.ok) return onRefused(result.code);
      toast(t("published", { version: result.value.version }));
      onEnded();
    });
  if (answer?.ok === false && answer.code === "invalid_config")
    return <Blocked why={t("drafts.hasErrors")} read={read} />;
  return (
    <Answered answer={answer}>
      {(review) => (
        <>
          <ReviewDetails review={review} />
          <Changes read={read} />
          <PublishForm note={note} onNote={setNote} isPending={isPending} onPublish={publish} />
        </>
      )}
    </Answered>
  );
}

function Reading(props: DraftProps) {
  const t = useTranslations("publishing.drafts");
  const { read } = props;
  return (
    <>
      <div className="flex flex-wrap gap-2">
        {isChanged(read.draft) && <CopyButton read={read} />}
        <DiscardButton {...props} />
      </div>
      {read.conflicts.length > 0 ? (
        <Blocked
          why={t("conflicts", { files: read.conflicts.map(fileNameOf).join(", ") })}
          read={read}
        />
      ) : isChanged(read.draft) ? (
        <Reviewed {...props} />
      ) : (
        <p className="text-sm text-muted">{t("spent")}</p>
      )}
    </>
  );
}

type Props = Pick<DraftProps, "listed"> & { onClose: () => void };

/** Another admin's draft. After a refusal it is read again, since it may have changed. */
export function DraftDialog({ listed, onClose }: Props) {
  const title = useTranslations("publishing.drafts")("title", naming(listed.name));
  const [refusals, setRefusals] = useState<FailureCode[]>([]);
  const answer = useAnswer<ReadDraft>(
    `/admin/config/drafts/${listed.account}?read=${refusals.length}`,
  );
  const refusal = refusals.at(-1);
  return (
    <Dialog label={title} onClose={onClose} wide>
      <h2 className="mb-4 pr-8 font-sans text-xl font-extrabold wrap-anywhere">{title}</h2>
      <div className="grid grid-cols-1 gap-5">
        {refusal && answer?.ok && <Failure code={refusal} />}
        <Answered answer={answer}>
          {(read) => (
            <Reading
              {...{ listed, read }}
              onEnded={onClose}
              onRefused={(code) => setRefusals([...refusals, code])}
            />
          )}
        </Answered>
      </div>
    </Dialog>
  );
}
