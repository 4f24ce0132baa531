import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useId } from "react";
import { bannedId } from "@/lib/modules/goods/file";
import { itemChoices, Picker } from "@/module-kit/editor";
import { VANILLA_ITEM_TAGS } from "@/module-kit/files";
import { itemAddress } from "@/module-kit/shared";

const MEMBERS_SHOWN = 4;

const tagChoices = () =>
  VANILLA_ITEM_TAGS.names.flatMap((tag) => {
    const members = VANILLA_ITEM_TAGS.membersOf(tag) ?? [];
    const more = members.length > MEMBERS_SHOWN ? "…" : "";
    const detail = members.slice(0, MEMBERS_SHOWN).join(", ") + more;
    return members.length > 0 ? [{ value: `#${tag}`, name: `#${tag}`, detail }] : [];
  });

export function BanList({ banned, set }: { banned: string[]; set: (banned: string[]) => void }) {
  const t = useTranslations();
  const id = useId();
  const ids = banned.map(bannedId);
  const choices = () =>
    [...itemChoices(), ...tagChoices()]
      .map((choice) => ({ ...choice, value: bannedId(choice.value) }))
      .filter(({ value }) => !ids.includes(value));
  return (
    <div className="panel grid grid-cols-1 gap-3 p-4">
      <div className="grid max-w-md grid-cols-1 gap-1">
        <label id={`${id}-label`} htmlFor={id} className="text-sm font-bold">
          {t("goods.editor.ban")}
        </label>
        <Picker
          control={{ id, "aria-labelledby": `${id}-label` }}
          value=""
          choices={choices}
          onPick={(picked) => picked && !ids.includes(bannedId(picked)) && set([...banned, picked])}
        />
      </div>
      {banned.length === 0 && <p className="text-sm text-muted">{t("goods.editor.noBan")}</p>}
      <ul className="flex flex-wrap gap-1.5 empty:hidden">
        {banned.map((written, index) => (
          <li
            key={index}
            className="flex items-center gap-1.5 rounded-md bg-leather pl-1.5 font-mono text-xs wrap-anywhere"
          >
            <img src={itemAddress(bannedId(written))} alt="" className="size-4.5 shrink-0" />
            {written}
            <button
              type="button"
              aria-label={t("editor.remove", { name: written })}
              onClick={() => set(banned.toSpliced(index, 1))}
              className="grid size-7 shrink-0 cursor-pointer place-items-center hover:text-bad"
            >
              <X size={14} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
