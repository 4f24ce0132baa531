import { FolderUp } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { callLongRoute } from "@/components/ui/call-long-route";
import { Failure } from "@/components/ui/failure";
import { WorkProgress } from "@/components/ui/work-progress";
import { MAX_IMPORT_FILES, MAX_IMPORT_MEGABYTES } from "@/lib/admin/import-export/limits";
import type { ImportReport } from "@/lib/admin/import-export/report";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import type { FailureCode } from "@/lib/platform/base/attempt";
import { sum } from "@/lib/platform/base/lists";
import { FileButton } from "../art/file-button";
import { useFileDrop } from "../art/use-file-drop";
import { droppedFiles, picked, pickedInFolder, type Picked } from "./dropped-files";

interface Props {
  draft: ConfigTexts;
  invites: Invitation;
  onReport: (report: ImportReport) => void;
}

const INVITATIONS = {
  anything: {
    drop: "drop",
    accept: ".zip,.yml,.yaml,.txt,.json,.png,.jpg,.jpeg,.webp,.gif,.mcmeta",
    kinds: ["config", "pack", "pictures"],
  },
  // With media types alone, a phone opens its photo library.
  pictures: {
    drop: "dropPictures",
    accept: "image/png,image/jpeg,image/webp,image/gif",
    kinds: ["names", "folders", "holos"],
  },
} as const;

/** What the zone asks for. It takes the same files either way. */
export type Invitation = keyof typeof INVITATIONS;

export function ImportZone({ draft, invites, onReport }: Props) {
  const t = useTranslations("transfer.import");
  const { drop, accept, kinds } = INVITATIONS[invites];
  const [isBusy, setBusy] = useState(false);
  const [percent, setPercent] = useState<number>();
  const [failure, setFailure] = useState<FailureCode>();

  async function send(chosen: Picked[]) {
    if (isBusy) return;
    const megabytes = sum(chosen.map(({ file }) => file.size)) / 1024 / 1024;
    if (megabytes > MAX_IMPORT_MEGABYTES || chosen.length > MAX_IMPORT_FILES)
      return setFailure("archive_too_large");
    const form = new FormData();
    form.set("details", JSON.stringify({ draft, paths: chosen.map(({ path }) => path) }));
    for (const { file } of chosen) form.append("file", file);
    setBusy(true);
    setFailure(undefined);
    const answer = await callLongRoute<ImportReport>("/admin/config/import", form, setPercent);
    setPercent(undefined);
    setBusy(false);
    if (answer.ok) onReport(answer.value.value);
    else setFailure(answer.code);
  }

  const { isOver, zone } = useFileDrop(
    (_, items) => void droppedFiles(items).then(send, () => setFailure("invalid_input")),
  );
  return (
    <div
      {...zone}
      aria-busy={isBusy}
      className={`grid justify-items-center gap-3 rounded-xl border-2 border-dashed px-4 py-7 text-center ${isOver ? "border-accent bg-leather" : "border-seam bg-felt"}`}
    >
      <FolderUp aria-hidden size={32} className={isBusy ? "animate-pulse" : "text-thread"} />
      <p role="status" className="font-bold">
        {t(isBusy ? "reading" : drop)}
      </p>
      {percent !== undefined && <WorkProgress label={t("reading")} percent={percent} />}
      <div className="flex flex-wrap justify-center gap-2">
        <FileButton
          multiple
          accept={accept}
          className="button-primary"
          isBusy={isBusy}
          onFiles={(files) => files.length > 0 && void send(files.map(picked))}
        >
          {t("choose")}
        </FileButton>
        <FileButton
          ref={(input) => input?.setAttribute("webkitdirectory", "")}
          className="pointer-coarse:hidden"
          isBusy={isBusy}
          onFiles={(files) => files.length > 0 && void send(pickedInFolder(files))}
        >
          {t("chooseFolder")}
        </FileButton>
      </div>
      {failure && <Failure code={failure} />}
      <dl className="mt-3 grid w-full gap-x-6 gap-y-3 border-t border-seam/60 pt-4 text-left text-sm sm:grid-cols-3">
        {kinds.map((kind) => (
          <div key={kind}>
            <dt className="font-bold">{t(`kinds.${kind}.title`)}</dt>
            <dd className="text-muted">{t(`kinds.${kind}.text`)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
