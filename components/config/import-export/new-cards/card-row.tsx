import { Crop } from "lucide-react";
import { useTranslations } from "next-intl";
import { useId, useState } from "react";
import { Select } from "@/components/ui/fields";
import type { PlannedCard } from "@/lib/admin/import-export/new-cards/create-cards";
import type { ProposedCard } from "@/lib/admin/import-export/new-cards/propose-cards";
import type { Illustrated } from "@/lib/core/art/crop";
import { addressOf } from "@/lib/core/art/preview-address";
import { RARITIES } from "@/lib/platform/base/rarity";
import { CropDialog } from "../../art/crop-dialog";

interface Props {
  card: PlannedCard;
  theme: string;
  onChange: (changes: Partial<ProposedCard>) => void;
}

/** The card as it will look. Pressing it crops its picture. */
function Thumbnail({ card, theme, onChange, slot }: Props & { slot: "art" | "holo_art" }) {
  const t = useTranslations("transfer.cards");
  const [isCropping, setCropping] = useState(false);
  const art = card[slot];
  if (!art) return null;
  const holo = slot === "holo_art";
  const subject: Illustrated = {
    of: "card",
    rarity: card.rarity,
    theme,
    subjects: [],
    seed: "",
    holo,
    isFoiled: holo,
  };
  const label = t(holo ? "cropHolo" : "crop", { name: card.name });
  return (
    <>
      <button
        type="button"
        aria-label={label}
        title={label}
        onClick={() => setCropping(true)}
        className="relative shrink-0 cursor-pointer"
      >
        <img
          src={addressOf({ ...subject, art })}
          alt=""
          loading="lazy"
          className={`card-art ${holo ? "[--zoom:1]" : "[--zoom:1.5]"}`}
        />
        <span className="badge absolute -right-1 -bottom-1">
          {holo ? t("holo") : <Crop size={14} />}
        </span>
      </button>
      {isCropping && (
        <CropDialog
          {...{ subject, art }}
          onChange={(cropped) => onChange({ [slot]: cropped })}
          onClose={() => setCropping(false)}
        />
      )}
    </>
  );
}

export function CardRow(props: Props) {
  const { card, onChange } = props;
  const t = useTranslations("transfer.cards");
  const anyText = useTranslations();
  const noteId = useId();
  const { path, fault, outcome, isChosen } = card;
  const file = path.slice(path.lastIndexOf("/") + 1);
  const input = { autoComplete: "off", disabled: !isChosen, "aria-describedby": noteId };
  return (
    <li aria-label={file} className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3">
      <div className="flex w-40 shrink-0 items-center gap-2">
        <input
          type="checkbox"
          aria-label={t("use", { file })}
          checked={isChosen}
          onChange={({ target }) => onChange({ isChosen: target.checked })}
          className="mr-1 size-5 shrink-0"
        />
        <Thumbnail {...props} slot="art" />
        <Thumbnail {...props} slot="holo_art" />
      </div>
      <div className="grid min-w-0 grow basis-64 grid-cols-2 gap-x-2 gap-y-1.5 md:grid-cols-[3fr_3fr_2fr]">
        <input
          {...input}
          aria-label={t("nameOf", { file })}
          aria-invalid={fault === "noName"}
          value={card.name}
          maxLength={200}
          onChange={({ target }) => onChange({ name: target.value })}
          className="input font-bold max-md:col-span-full"
        />
        <input
          {...input}
          aria-label={t("idOf", { file })}
          aria-invalid={fault !== undefined && fault !== "noName"}
          value={card.id}
          spellCheck={false}
          onChange={({ target }) => onChange({ typedId: target.value.trim().normalize("NFC") })}
          className="input font-mono text-sm"
        />
        {outcome === "new" && (
          <Select
            label={t("rarityOf", { file })}
            disabled={!isChosen}
            value={card.rarity}
            onChange={({ target }) =>
              onChange({ rarity: RARITIES[target.selectedIndex] ?? "COMMON" })
            }
            options={RARITIES.map((rarity) => [rarity, anyText(`rarity.${rarity}`)])}
          />
        )}
        <p id={noteId} className="col-span-full text-xs wrap-anywhere text-muted">
          {file}
          {fault ? (
            <b className="text-bad">
              {" "}
              · {fault === "noName" ? t(fault) : anyText(`editor.${fault}`)}
            </b>
          ) : (
            outcome !== "new" && <b className="text-gold"> · {t(outcome)}</b>
          )}
        </p>
      </div>
    </li>
  );
}
