import { useTranslations } from "next-intl";
import { useState } from "react";
import { useWhen } from "@/components/shell/site-time";
import type { VersionPage } from "@/lib/admin/publishing/list-versions";
import type { VersionChanges } from "@/lib/content/config/history";
import { Answered } from "./answered";
import { VersionsDiff } from "./files-diff";
import { RestoreDialog } from "./restore-dialog";
import { useAnswer } from "./use-answer";
import { useLive } from "./use-publishing";

function Changes({ version }: { version: number }) {
  return (
    <div className="grid w-full grid-cols-1 gap-3">
      <Answered answer={useAnswer<VersionChanges>(`/admin/config/versions/${version}`)}>
        {({ before, after }) => <VersionsDiff before={before} after={after} />}
      </Answered>
    </div>
  );
}

interface Restoring {
  onRestore: (version: number) => void;
}

function VersionRow({
  version,
  author,
  note,
  createdAt,
  onRestore,
}: VersionPage["rows"][number] & Restoring) {
  const t = useTranslations("publishing.history");
  const when = useWhen();
  const [showsChanges, showChanges] = useState(false);
  const isLive = version === useLive().version;
  return (
    <li aria-label={t("version", { version })}>
      <p className="min-w-0 grow basis-56 wrap-anywhere">
        <b>{t("version", { version })}</b>{" "}
        {isLive && <span className="badge mx-1 text-good">{t("live")}</span>} {note}
        <span className="block text-muted">
          {author ?? t("operator")} · {when(new Date(createdAt))}
        </span>
      </p>
      <div className="flex gap-2">
        {!isLive && (
          <button type="button" className="button" onClick={() => onRestore(version)}>
            {t("rollBack")}
          </button>
        )}
        <button
          type="button"
          aria-expanded={showsChanges}
          className="button"
          onClick={() => showChanges(!showsChanges)}
        >
          {t("changes")}
        </button>
      </div>
      {showsChanges && <Changes version={version} />}
    </li>
  );
}

function Versions({ before, onRestore }: { before: number } & Restoring) {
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
        <VersionRow key={row.version} {...row} onRestore={onRestore} />
      ))}
      {next &&
        (hasOlder ? (
          <Versions before={Number(next)} onRestore={onRestore} />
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

/** The restore dialog is outside the list, so that it stays open when a new version reloads it. */
export function HistoryPanel() {
  const [restoring, restore] = useState<number | null>(null);
  return (
    <>
      <ul className="rows">
        <Versions before={useLive().version + 1} onRestore={restore} />
      </ul>
      {restoring !== null && <RestoreDialog version={restoring} onClose={() => restore(null)} />}
    </>
  );
}
