import { useTranslations } from "next-intl";
import { useState } from "react";
import { toast } from "@/components/ui/toast";
import {
  createCards,
  hasEffect,
  type PlannedBatch,
} from "@/lib/admin/import-export/new-cards/create-cards";
import type { ImportReport } from "@/lib/admin/import-export/report";
import type { ArtChange } from "@/lib/content/catalog/art-reference";
import { setAt, type Change } from "@/lib/content/config/edit/places";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import { useEditor } from "../draft/editor-context";
import { goTo } from "../draft/sections";
import { ImportReview } from "./import-review";
import { ImportZone, type Invitation } from "./import-zone";

/** Takes files, shows what they would change, and then changes the draft. */
export function Importer({ invites }: { invites: Invitation }) {
  const t = useTranslations("transfer");
  const { files, catalog, edit } = useEditor();
  const [report, setReport] = useState<ImportReport>();

  function apply(imported: ConfigTexts, pictures: ArtChange[], plan: PlannedBatch[]) {
    // The files come first, since a picture may be for a card that they bring.
    if (imported !== files) edit(() => imported);
    const changes = pictures.map(({ file, id, key, art }): Change => [[file, id, key], art]);
    const [first, ...others] = plan.filter(hasEffect);
    const hasPictures = changes.length > 0 || first !== undefined;
    if (hasPictures && !edit((now) => createCards(setAt(now, changes), plan))) return;
    setReport(undefined);
    toast(t("import.done"));
    const id = first?.cards.find(({ isChosen }) => isChosen)?.id;
    if (first) goTo("cards", { id, group: others.length > 0 ? null : first.groupId });
  }

  return report ? (
    <ImportReview
      {...{ report, files, catalog }}
      onApply={apply}
      onClose={() => setReport(undefined)}
    />
  ) : (
    <ImportZone draft={files} invites={invites} onReport={setReport} />
  );
}
