import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useId } from "react";
import { bareName } from "@/lib/modules/skyblock/blocks/families";
import { CHEST_SLOTS } from "@/lib/modules/skyblock/config/island-remarks";
import { itemChoices, Picker } from "@/module-kit/editor";
import { itemAddress } from "@/module-kit/shared";
import { IconButton } from "@/module-kit/ui";
import { useNumberInput } from "./number-field";
import type { Draft } from "./use-settings";
import type { Names } from "./value-keys";

const COUNTS = { min: 1, max: 64, step: 1 };

const idOf = (written: string) => bareName(written.trim().toLowerCase());

interface RowProps {
  item: string;
  name: string;
  count: number;
  set: (count: number | undefined) => void;
}

function Stack({ item, name, count, set }: RowProps) {
  const t = useTranslations("skyblock.editor");
  const input = useNumberInput(count, COUNTS, (typed) => set(typed ?? 1));
  return (
    <li className="flex items-center gap-2.5 py-1.5">
      <img src={itemAddress(item)} alt="" className="size-9 shrink-0" />
      <span className="grid min-w-0 flex-1 leading-tight wrap-anywhere">
        <b className="text-sm">{name}</b>
        {input["aria-invalid"] && <span className="text-xs text-bad">{t("range", COUNTS)}</span>}
      </span>
      <input
        {...input}
        aria-label={t("chest.countOf", { name })}
        className="input w-20! text-right tabular-nums"
      />
      <IconButton
        icon={X}
        label={t("chest.remove", { name })}
        className="shrink-0"
        onClick={() => set(undefined)}
      />
    </li>
  );
}

export function ChestList({ draft, names }: { draft: Draft; names: Names }) {
  const t = useTranslations("skyblock.editor.chest");
  const id = useId();
  const { chest } = draft.settings;
  const held = Object.keys(chest).map(idOf);
  const nameOf = (item: string) => names.get(item) ?? item;
  const choices = () =>
    itemChoices()
      .map(({ value }) => idOf(value))
      .filter((item) => !held.includes(item))
      .map((item) => ({ value: item, name: nameOf(item), picture: itemAddress(item) }));

  function set(written: string, count: number | undefined) {
    const all = Object.entries({ ...chest, [written]: count });
    const kept = Object.fromEntries(all.filter(([, one]) => one !== undefined));
    draft.change("chest", kept, `chest ${written}`);
  }

  return (
    <div className="panel grid grid-cols-1 gap-2 p-4">
      {held.length === 0 && <p className="text-sm text-muted">{t("empty")}</p>}
      <ul className="grid grid-cols-1 gap-x-8 empty:hidden @2xl:grid-cols-2">
        {Object.entries(chest).map(([written, count]) => (
          <Stack
            key={written}
            {...{ item: idOf(written), name: nameOf(idOf(written)), count }}
            set={(typed) => set(written, typed)}
          />
        ))}
      </ul>
      {held.length < CHEST_SLOTS ? (
        <div className="grid max-w-md grid-cols-1 gap-1">
          <label id={`${id}-label`} htmlFor={id} className="text-sm font-bold">
            {t("add")}
          </label>
          <Picker
            control={{ id, "aria-labelledby": `${id}-label` }}
            value=""
            choices={choices}
            onPick={(picked) => picked && !held.includes(idOf(picked)) && set(idOf(picked), 1)}
          />
        </div>
      ) : (
        <p className="text-sm text-muted">{t("full")}</p>
      )}
    </div>
  );
}
