import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { callLongRoute } from "@/components/ui/call-long-route";
import { callRoute } from "@/components/ui/call-route";
import { CopyField } from "@/components/ui/copy-field";
import { Failure } from "@/components/ui/failure";
import { Section } from "@/components/ui/page";
import { WorkProgress } from "@/components/ui/work-progress";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import type { Attempt, FailureCode } from "@/lib/platform/base/attempt";
import { MINUTE_MS } from "@/lib/platform/base/time";

function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(new Blob([file], { type: "application/zip" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE_MS);
}

interface DownloadProps {
  fetchZip: (onPercent: (percent: number) => void) => Promise<Attempt<Blob>>;
  name: string;
  text: string;
}

function DownloadButton({ fetchZip, name, text }: DownloadProps) {
  const t = useTranslations("transfer");
  const [isBusy, setBusy] = useState(false);
  const [percent, setPercent] = useState<number>();
  const [failure, setFailure] = useState<FailureCode>();

  async function download() {
    if (isBusy) return;
    setBusy(true);
    const answer = await fetchZip(setPercent);
    setPercent(undefined);
    setBusy(false);
    setFailure(answer.ok ? undefined : answer.code);
    if (answer.ok) save(answer.value, name);
  }

  return (
    <>
      <button
        type="button"
        aria-disabled={isBusy}
        className="button justify-self-start"
        onClick={() => void download()}
      >
        <Download size={16} /> {isBusy ? t("preparing") : text}
      </button>
      {percent !== undefined && <WorkProgress label={t("preparing")} percent={percent} />}
      {failure && <Failure code={failure} />}
    </>
  );
}

export function ExportDraft({ files }: { files: ConfigTexts }) {
  const t = useTranslations("transfer.export");
  return (
    <Section title={t("title")} lead={t("lead")}>
      <DownloadButton
        fetchZip={() => callRoute("/admin/config/export", files, (response) => response.blob())}
        name="classeur-config.zip"
        text={t("download")}
      />
    </Section>
  );
}

export function ExportResourcePack() {
  const t = useTranslations("transfer.pack");
  const [sha1, setSha1] = useState<string | null>(null);
  const fetchZip: DownloadProps["fetchZip"] = async (onPercent) => {
    const answer = await callLongRoute<{ sha1: string }>(
      "/admin/config/resource-pack",
      {},
      onPercent,
    );
    if (!answer.ok) return answer;
    setSha1(answer.value.value.sha1);
    return { ok: true, value: answer.value.file };
  };
  return (
    <Section title={t("title")} lead={t("lead")}>
      <DownloadButton fetchZip={fetchZip} name="classeur-resource-pack.zip" text={t("download")} />
      {sha1 && (
        <>
          <p role="status" className="text-sm">
            {t("next")}
          </p>
          <CopyField label={t("checksum")} value={`resource-pack-sha1=${sha1}`} />
        </>
      )}
    </Section>
  );
}
