import { useLocale, useTranslations } from "next-intl";
import { useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import { Failure } from "@/components/ui/failure";
import { Section } from "@/components/ui/page";
import { withOnly } from "@/lib/config/file-names";
import type { VersionChanges } from "@/lib/config/history";
import type { VersionPage } from "@/lib/publishing/list-versions";
import type { Review } from "@/lib/publishing/review-config";
import { useEditor } from "../editor/editor-context";
import { Answered } from "./answered";
import { FilesDiff } from "./files-diff";
import { ReviewDetails } from "./review-details";
import { useAnswer } from "./use-answer";
import { usePublishing } from "./use-publishing";

const pathOf = (version: number) => `/admin/config/versions/${version}`;

function useLive() {
  const { base, state } = useEditor();
  return state.conflicting ?? base;
}

/** Without the files of the modules that are off. */
function VersionsDiff({ before, after }: Pick<VersionChanges, "before" | "after">) {
  const shown = useEditor().modules.map(({ file }) => file.name);
  return <FilesDiff before={withOnly(shown, before)} after={withOnly(shown, after)} />;
}

function Changes({ version }: { version: number }) {
  return (
    <div className="grid w-full grid-cols-1 gap-3">
      <Answered answer={useAnswer<VersionChanges>(pathOf(version))}>
        {({ before, after }) => <VersionsDiff before={before} after={after} />}
      </Answered>
    </div>
  );
}

function RestoreDialog({ version, onClose }: { version: number; onClose: () => void }) {
  const t = useTranslations("publishing");
  const { store } = useEditor();
  const live = useLive();
  const changes = useAnswer<VersionChanges>(pathOf(version));
  const review = useAnswer<Review>(`${pathOf(version)}/review?base=${live.version}`);
  const { send, failure, isPending } = usePublishing(() => store.catchUp().then(onClose));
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
          {failure && <Failure code={failure} />}
          <button
            type="button"
            disabled={isPending || !review?.ok}
            className="button button-primary justify-self-end"
            onClick={() =>
              send(`${pathOf(version)}/restore`, {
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

function VersionRow({ version, author, note, createdAt }: VersionPage["rows"][number]) {
  const t = useTranslations("publishing.history");
  const locale = useLocale();
  const [shown, show] = useState<"changes" | "restore" | null>(null);
  const isLive = version === useLive().version;
  return (
    <li aria-label={t("version", { version })}>
      <p className="min-w-0 grow basis-56 wrap-anywhere">
        <b>{t("version", { version })}</b>{" "}
        {isLive && <span className="badge mx-1 text-good">{t("live")}</span>} {note}
        <span className="block text-muted">
          {author ?? t("operator")} ·{" "}
          {new Date(createdAt).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" })}
        </span>
      </p>
      <div className="flex gap-2">
        {!isLive && (
          <button type="button" className="button" onClick={() => show("restore")}>
            {t("rollBack")}
          </button>
        )}
        <button
          type="button"
          aria-expanded={shown === "changes"}
          className="button"
          onClick={() => show(shown === "changes" ? null : "changes")}
        >
          {t("changes")}
        </button>
      </div>
      {shown === "changes" && <Changes version={version} />}
      {shown === "restore" && <RestoreDialog version={version} onClose={() => show(null)} />}
    </li>
  );
}

function Versions({ before }: { before: number }) {
  const t = useTranslations("publishing.history");
  const [hasOlder, showOlder] = useState(false);
  const answer = useAnswer<VersionPage>(`/admin/config/versions?before=${before}`);
  if (!answer?.ok)
    return (
      <li className="justify-center">
        <Answered answer={answer}>{() => null}</Answered>
      </li>
    );
  const { rows, next } = answer.value;
  return (
    <>
      {rows.map((row) => (
        <VersionRow key={row.version} {...row} />
      ))}
      {next &&
        (hasOlder ? (
          <Versions before={Number(next)} />
        ) : (
          <li className="justify-center">
            <button type="button" className="button" onClick={() => showOlder(true)}>
              {t("older")}
            </button>
          </li>
        ))}
    </>
  );
}

export const HistoryPanel = () => (
  <ul className="rows">
    <Versions before={useLive().version + 1} />
  </ul>
);
