import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { Checkbox } from "@/components/ui/fields";
import type { PlannedBatch } from "@/lib/admin/import-export/new-cards/create-cards";
import type { FoundPicture, ImportReport } from "@/lib/admin/import-export/report";
import type { ArtChange } from "@/lib/content/catalog/art-reference";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { isBlank } from "@/lib/content/config/blank-file";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import { FoundFileRow } from "./found-file-row";
import { FoundPictures } from "./found-pictures";
import { useNewCards } from "./new-cards/use-new-cards";
import { SkippedList } from "./skipped-list";

interface Props {
  report: ImportReport;
  files: ConfigTexts;
  catalog: Catalog | null;
  onApply: (files: ConfigTexts, changes: ArtChange[], plan: PlannedBatch[]) => void;
  onClose: () => void;
}

export function ImportReview({ report, files, catalog, onApply, onClose }: Props) {
  const t = useTranslations("transfer.review");
  const [declined, setDeclined] = useState<readonly string[]>([]);
  const [keepsPictures, setKeepsPictures] = useState(false);
  const [keepsTranslations, setKeepsTranslations] = useState(false);
  const created = useNewCards(report.loose);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    // The review starts low on the page, where its own buttons would cover what was found.
    heading.current?.scrollIntoView();
  }, []);

  const chosenFiles = report.files.filter(
    ({ name, text }) => text !== files[name] && !declined.includes(name),
  );
  // Another game's cards would keep this one's translations wherever two keys happen to match.
  const bringsGame = ["groups", "cards"].every((file) =>
    chosenFiles.some(({ name }) => name === file),
  );
  const strandsTranslations =
    bringsGame &&
    !isBlank(files.translations ?? "") &&
    !report.files.some(({ name }) => name === "translations");
  function importedFiles(): ConfigTexts {
    const imported: ConfigTexts = { ...files };
    for (const { name, text } of chosenFiles) imported[name] = text;
    if (strandsTranslations && !keepsTranslations) delete imported.translations;
    return chosenFiles.length > 0 ? imported : files;
  }
  // If the admin declines a file, its new entries will not exist, so their pictures are left out.
  const hasOwner = ({ file, id }: FoundPicture) =>
    !declined.includes(file) || catalog?.[file].has(id);
  const pictures = report.pictures.filter(hasOwner);
  const replacing = pictures.filter(({ replaces }) => replaces).length;
  const chosenPictures = pictures.filter(({ replaces }) => !(replaces && keepsPictures));
  const changes = chosenPictures.map(({ file, id, key, art }) => ({ file, id, key, art }));
  const counts = { files: chosenFiles.length, pictures: changes.length + created.pictures };
  const hasEffect = counts.files + counts.pictures + created.cards > 0;
  const found = {
    files: report.files.length,
    pictures: pictures.length + report.loose.length + report.restored,
  };
  const hasFound = found.files + found.pictures > 0;
  const effect =
    created.cards > 0 ? t("effectCards", { ...counts, cards: created.cards }) : t("effect", counts);

  return (
    <div className="panel grid grid-cols-1 gap-5 p-3 sm:p-5">
      <h3 ref={heading} tabIndex={-1} className="font-extrabold outline-none">
        {hasFound ? t(report.loose.length > 0 ? "foundPictures" : "found", found) : t("nothing")}
      </h3>
      {report.files.length > 0 && (
        <ul className="divide-y divide-seam/60 border-y border-seam/60">
          {report.files.map((file) => (
            <FoundFileRow
              key={file.name}
              file={file}
              current={files[file.name]}
              isChosen={!declined.includes(file.name)}
              onChosen={(isChosen) =>
                setDeclined(
                  isChosen
                    ? declined.filter((name) => name !== file.name)
                    : [...declined, file.name],
                )
              }
            />
          ))}
        </ul>
      )}
      {strandsTranslations && (
        <Checkbox
          label={t("dropTranslations")}
          className="text-sm"
          checked={!keepsTranslations}
          onChange={({ target }) => setKeepsTranslations(!target.checked)}
        />
      )}
      {chosenPictures.length > 0 && <FoundPictures pictures={chosenPictures} />}
      {replacing > 0 && (
        <Checkbox
          label={t("keepPictures", { count: replacing })}
          className="text-sm"
          checked={keepsPictures}
          onChange={({ target }) => setKeepsPictures(target.checked)}
        />
      )}
      {report.restored > 0 && (
        <p className="text-sm text-muted">{t("restored", { count: report.restored })}</p>
      )}
      {created.form}
      <SkippedList skipped={[...report.skipped, ...created.skipped]} isOpen={!hasFound} />
      <div className="sticky bottom-above-tabs z-10 -my-3 flex flex-wrap items-center justify-end gap-2 border-t border-seam bg-panel py-3">
        <p
          role="status"
          className={`mr-auto text-sm ${created.isFaulty ? "text-bad" : "text-muted"}`}
        >
          {created.isFaulty ? t("faulty") : hasEffect ? effect : t("noEffect")}
        </p>
        <button type="button" className="button" onClick={onClose}>
          {t(hasEffect ? "cancel" : "close")}
        </button>
        {hasEffect && (
          <button
            type="button"
            className="button button-primary"
            disabled={created.isFaulty}
            onClick={() => onApply(importedFiles(), changes, created.plan)}
          >
            {t("apply")}
          </button>
        )}
      </div>
    </div>
  );
}
