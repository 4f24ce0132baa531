import { ChevronLeft } from "lucide-react";
import { useTranslations } from "next-intl";
import { Section } from "@/components/ui/page";
import { replaceQuery } from "@/components/ui/query";
import { useEditor } from "../draft/editor-context";
import { ExportDraft, ExportResourcePack } from "./exports";
import { Importer } from "./importer";

export function TransferPanel() {
  const t = useTranslations("transfer");
  return (
    <div className="grid grid-cols-1 gap-8">
      <Section title={t("import.title")} lead={t("import.lead")}>
        <Importer invites="anything" />
      </Section>
      <div className="grid grid-cols-1 gap-8 md:grid-cols-2">
        <ExportDraft files={useEditor().files} />
        <ExportResourcePack />
      </div>
    </div>
  );
}

/** The same import, as the Cards section offers it. */
export function CardsFromPictures() {
  const t = useTranslations();
  return (
    <div className="grid grid-cols-1 gap-4">
      <button
        type="button"
        className="button justify-self-start pl-2"
        onClick={() => replaceQuery({ pictures: null })}
      >
        <ChevronLeft size={18} /> {t("editor.backToList")}
      </button>
      <Section title={t("transfer.cards.title")} lead={t("transfer.import.lead")}>
        <Importer invites="pictures" />
      </Section>
    </div>
  );
}
