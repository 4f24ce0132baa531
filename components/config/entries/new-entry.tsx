import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { use, useState } from "react";
import { CloseDialog, DialogButton } from "@/components/ui/dialog";
import { Field, SelectField } from "@/components/ui/fields";
import { unstyled } from "@/components/ui/markup";
import { cardSlots, nextNumber } from "@/lib/content/config/edit/cards";
import type { Section } from "@/lib/content/config/edit/data";
import { addEntry } from "@/lib/content/config/edit/edit-entries";
import { freeId, idFault } from "@/lib/content/config/edit/ids";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import type { EntryKind } from "@/lib/content/config/renames";
import { useEditor } from "../draft/editor-context";
import { goTo, useWhereabouts } from "../draft/sections";
import { entryChoices } from "../fields/choices";
import { IdField } from "./id-field";

/** The starting values of a new entry. They are valid as they are, for the admin to adjust. */
const STARTERS: Record<Exclude<EntryKind, "cards">, Section> = {
  groups: { package_drop_chance: 25 },
  boosters: { cards: 5, price: 250 },
  objectives: { period: "DAILY", type: "KILL", amount: 10 },
  titles: { percent: 100 },
};

function addCard(files: ConfigTexts, id: string, name: string, group: string) {
  const last = cardSlots(files).findLast((slot) => slot.group === group);
  return addEntry(
    files,
    "cards",
    id,
    { group, number: nextNumber(files, group), name, rarity: "COMMON" },
    last?.id,
  );
}

interface Props {
  kind: EntryKind;
  /** For a card: the collection to propose. */
  group: string;
}

function NewEntryForm({ kind, group: proposed }: Props) {
  const t = useTranslations("editor");
  const close = use(CloseDialog);
  const { files, edit } = useEditor();
  const { isTable } = useWhereabouts();
  const groups = entryChoices(files, "groups");
  const [name, setName] = useState("");
  const [group, setGroup] = useState(proposed || (groups[0]?.value ?? ""));
  const [typedId, setId] = useState<string | null>(null);
  const id =
    typedId ?? (name && freeId(files, kind, `${kind === "cards" ? group : ""} ${unstyled(name)}`));
  const fault = idFault(files, kind, id);
  function create() {
    const isAdded = edit((now) =>
      kind === "cards"
        ? addCard(now, id, name, group)
        : addEntry(now, kind, id, { name, ...STARTERS[kind] }),
    );
    if (isAdded)
      goTo(kind, { id, group: kind === "cards" ? group : null, table: isTable ? 1 : null });
    close();
  }
  return (
    <form action={create} className="grid gap-3">
      <p className="text-sm text-muted">{t(`${kind}.about`)}</p>
      <Field
        label={t("name")}
        value={name}
        onChange={({ target }) => setName(target.value)}
        ref={(input) => input?.setAttribute("autofocus", "")}
        autoComplete="off"
        maxLength={200}
        required
      />
      {kind === "cards" && (
        <SelectField
          label={t("collection")}
          value={group}
          onChange={({ target }) => setGroup(target.value)}
          options={groups.map(({ value, name }) => [value, name])}
          required
        />
      )}
      <IdField value={id} fault={fault} onChange={setId} />
      <button className="button button-primary" disabled={fault !== undefined}>
        {t("create")}
      </button>
    </form>
  );
}

export function NewEntryButton({ className, ...props }: Props & { className: string }) {
  const title = useTranslations("editor")(`${props.kind}.new`);
  return (
    <DialogButton
      text={
        <>
          <Plus size={16} /> {title}
        </>
      }
      title={title}
      className={className}
    >
      <NewEntryForm {...props} />
    </DialogButton>
  );
}
