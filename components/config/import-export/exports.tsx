import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { callRoute } from "@/components/ui/call-route";
import { CopyField } from "@/components/ui/copy-field";
import { Failure } from "@/components/ui/failure";
import { Section } from "@/components/ui/page";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import type { FailureCode } from "@/lib/platform/base/attempt";
import { MINUTE_MS } from "@/lib/platform/base/time";

async function save(response: Response, name: string): Promise<Headers> {
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE_MS);
  return response.headers;
}

interface DownloadProps {
  route: string;
  body: object;
  name: string;
  text: string;
  onSaved?: (headers: Headers) => void;
}

function DownloadButton({ route, body, name, text, onSaved }: DownloadProps) {
  const t = useTranslations("transfer");
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<FailureCode>();

  async function download() {
    if (isBusy) return;
    setBusy(true);
    const answer = await callRoute(route, body, (response) => save(response, name));
    setBusy(false);
    setFailure(answer.ok ? undefined : answer.code);
    if (answer.ok) onSaved?.(answer.value);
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
      {failure && <Failure code={failure} />}
    </>
  );
}

export function ExportDraft({ files }: { files: ConfigTexts }) {
  const t = useTranslations("transfer.export");
  return (
    <Section title={t("title")} lead={t("lead")}>
      <DownloadButton
        route="/admin/config/export"
        body={files}
        name="classeur-config.zip"
        text={t("download")}
      />
    </Section>
  );
}

export function ExportResourcePack() {
  const t = useTranslations("transfer.pack");
  const [sha1, setSha1] = useState<string | null>(null);
  return (
    <Section title={t("title")} lead={t("lead")}>
      <DownloadButton
        route="/admin/config/resource-pack"
        body={{}}
        name="classeur-resource-pack.zip"
        text={t("download")}
        onSaved={(headers) => setSha1(headers.get("x-sha1"))}
      />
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
