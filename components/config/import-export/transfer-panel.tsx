"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { Section } from "@/components/ui/page";
import { toast } from "@/components/ui/toast";
import type { ImportReport } from "@/lib/admin/import-export/report";
import type { ArtChange } from "@/lib/content/catalog/art-reference";
import type { Catalog } from "@/lib/content/catalog/catalog";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import { ExportDraft, ExportResourcePack } from "./exports";
import { ImportReview } from "./import-review";
import { ImportZone } from "./import-zone";

interface Props {
  files: ConfigTexts;
  catalog: Catalog | null;
  onFiles: (files: ConfigTexts) => void;
  /** Returns false if the changes could not be written to the draft. */
  onArt: (changes: ArtChange[]) => boolean;
}

export function TransferPanel({ files, catalog, onFiles, onArt }: Props) {
  const t = useTranslations("transfer");
  const [report, setReport] = useState<ImportReport>();

  function apply(imported: ConfigTexts, changes: ArtChange[]) {
    // The files come first, since a picture may be for a card that they bring.
    if (imported !== files) onFiles(imported);
    if (changes.length > 0 && !onArt(changes)) return;
    setReport(undefined);
    toast(t("import.done"));
  }

  return (
    <div className="grid grid-cols-1 gap-8">
      <Section title={t("import.title")} lead={t("import.lead")}>
        {report ? (
          <ImportReview
            report={report}
            files={files}
            catalog={catalog}
            onApply={apply}
            onClose={() => setReport(undefined)}
          />
        ) : (
          <ImportZone draft={files} onReport={setReport} />
        )}
      </Section>
      <div className="grid grid-cols-1 gap-8 md:grid-cols-2">
        <ExportDraft files={files} />
        <ExportResourcePack />
      </div>
    </div>
  );
}
