import { useTranslations } from "next-intl";
import { useState } from "react";
import { Checkbox } from "@/components/ui/fields";
import type { FoundFile } from "@/lib/admin/import-export/report";
import { isBlank } from "@/lib/content/config/blank-file";
import { fileNameOf } from "@/lib/content/config/file-names";
import { FileDiff } from "../file-diff";

interface Props {
  file: FoundFile;
  current: string | undefined;
  isChosen: boolean;
  onChosen: (isChosen: boolean) => void;
}

const TONES = { same: "text-muted", added: "text-good", replaces: "text-gold" };

export function FoundFileRow({ file, current, isChosen, onChosen }: Props) {
  const t = useTranslations("transfer.review");
  const [showsDiff, setShowsDiff] = useState(false);
  const name = fileNameOf(file.name);
  const effect = current === file.text ? "same" : current === undefined ? "added" : "replaces";
  return (
    <li className="grid grid-cols-1 gap-1 py-1 text-sm">
      <div className="flex flex-wrap items-center gap-x-3">
        <Checkbox
          label={name}
          className="min-w-36"
          disabled={effect === "same"}
          checked={isChosen && effect !== "same"}
          onChange={({ target }) => onChosen(target.checked)}
        />
        <span className={`badge ${TONES[effect]}`}>{t(effect)}</span>
        <span className="min-w-40 flex-1 wrap-anywhere text-muted">{file.path}</span>
        {effect !== "same" && (
          <button
            type="button"
            aria-expanded={showsDiff}
            className="link min-h-10 cursor-pointer"
            onClick={() => setShowsDiff(!showsDiff)}
          >
            {t("changes")}
            <span className="sr-only"> {name}</span>
          </button>
        )}
      </div>
      {effect === "replaces" && isBlank(file.text) && <p className="text-gold">{t("blank")}</p>}
      {showsDiff && <FileDiff name={name} before={current} after={file.text} />}
    </li>
  );
}
