// Lists of items, blocks, mobs and packs, with the pickers that add to them.
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useId, type ReactNode } from "react";
import { Picker } from "@/module-kit/editor";
import { IconButton } from "@/module-kit/ui";
import { Picture } from "./parts";
import type { Look, Looks } from "./use-looks";

interface AdderProps {
  label: string;
  choices: () => Look[];
  add: (picked: string) => void;
}

export function Adder({ label, choices, add }: AdderProps) {
  const id = useId();
  return (
    <div className="grid max-w-md grid-cols-1 gap-1">
      <label id={`${id}-label`} htmlFor={id} className="text-xs font-bold text-muted">
        {label}
      </label>
      <Picker
        control={{ id, "aria-labelledby": `${id}-label` }}
        value=""
        choices={choices}
        onPick={(picked) => picked && add(picked)}
      />
    </div>
  );
}

/** It tells a pack from an item among the choices of one picker. */
const PACK = "pack:";

export function RewardAdder(props: {
  looks: Looks;
  add: (kind: "item" | "pack", id: string) => void;
}) {
  const t = useTranslations("skyblock.editor.list");
  const { looks, add } = props;
  const packs = () => looks.pack.all().map((look) => ({ ...look, value: PACK + look.value }));
  return (
    <Adder
      label={t("addReward")}
      choices={() => [...packs(), ...looks.item.all()]}
      add={(picked) =>
        picked.startsWith(PACK)
          ? add("pack", picked.slice(PACK.length))
          : add("item", looks.item.of(picked).value)
      }
    />
  );
}

/** `children` are the row's numbers. On a phone, several of them go under its name. */
export function Row(props: { look: Look; remove: () => void; children: ReactNode }) {
  const t = useTranslations("skyblock.editor.list");
  const { look, remove, children } = props;
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-2 gap-y-1 py-1.5">
      <span className="flex min-w-0 grow basis-32 items-center gap-2.5">
        <Picture look={look} />
        <span className="grid min-w-0 leading-tight wrap-anywhere">
          <b className="text-sm">{look.name}</b>
          {look.detail && <span className="text-xs text-muted">{look.detail}</span>}
        </span>
      </span>
      <span className="flex max-w-full flex-wrap items-center justify-end gap-1.5 text-sm text-muted">
        {children}
        <IconButton icon={X} label={t("remove", { name: look.name })} onClick={remove} />
      </span>
    </li>
  );
}

interface ChipsProps {
  title: ReactNode;
  addLabel: string;
  ids: string[];
  most: number;
  kind: Looks["item"];
  save: (ids: string[]) => void;
}

/** A set of ids, which have no numbers of their own. */
export function Chips({ title, addLabel, ids, most, kind, save }: ChipsProps) {
  const t = useTranslations("skyblock.editor.list");
  const held = ids.map((id) => kind.of(id));
  const isNew = ({ value }: Look) => !held.some((look) => look.value === value);
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="mb-2 flex items-center gap-2 text-sm font-bold">{title}</legend>
      <ul className="flex flex-wrap gap-1.5 empty:hidden">
        {held.map((look, at) => (
          <li
            key={at}
            className="flex max-w-full items-center gap-1.5 rounded-lg border border-seam bg-night pl-2 text-sm"
          >
            <Picture look={look} className="size-6" />
            <span className="min-w-0 wrap-anywhere">{look.name}</span>
            <button
              type="button"
              aria-label={t("remove", { name: look.name })}
              onClick={() => save(ids.toSpliced(at, 1))}
              className="grid size-9 shrink-0 cursor-pointer place-items-center text-muted hover:text-ink"
            >
              <X size={14} />
            </button>
          </li>
        ))}
      </ul>
      {ids.length < most && (
        <Adder
          label={addLabel}
          choices={() => kind.all().filter(isNew)}
          add={(picked) => isNew(kind.of(picked)) && save([...ids, kind.of(picked).value])}
        />
      )}
    </fieldset>
  );
}
