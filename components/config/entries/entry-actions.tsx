import { ArrowDown, ArrowUp, Copy, PencilLine, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { TitledDialog } from "@/components/ui/dialog";
import { IconButton } from "@/components/ui/icon-button";
import { replaceQuery } from "@/components/ui/query";
import { cardSlots, nextNumber, swapCards } from "@/lib/content/config/edit/cards";
import { duplicateEntry, swapEntries } from "@/lib/content/config/edit/edit-entries";
import { entriesOf } from "@/lib/content/config/edit/entry-list";
import { freeId, idFault } from "@/lib/content/config/edit/ids";
import { setAt } from "@/lib/content/config/edit/places";
import { referencesTo, renameEntry } from "@/lib/content/config/edit/references";
import { copyTranslations } from "@/lib/content/config/edit/translations";
import { composeRenames, type EntryKind, type Rename } from "@/lib/content/config/renames";
import { keepLooks } from "@/lib/core/art/keep-looks";
import { useEditor } from "../draft/editor-context";
import { IdField } from "./id-field";
import { useRemoveEntries } from "./use-remove-entries";

interface Props {
  kind: EntryKind;
  id: string;
}

const open = (id: string | null) => replaceQuery({ id, page: null, line: null, q: null });

function RenameForm({ kind, id }: Props) {
  const t = useTranslations("editor");
  const { base, files, portraits, edit, followInModules } = useEditor();
  const [to, setTo] = useState(id);
  const [references] = useState(() => referencesTo(files, { kind, from: id, to: id }).length);
  const fault = to === id ? undefined : idFault(files, kind, to);
  function save() {
    const rename = { kind, from: id, to };
    // Only renames of published entries are recorded. A new entry has no players' data to carry
    // over, and another admin may yet publish a different entry under its first id.
    const isPublished = (one: Rename) => entriesOf(base.files, one.kind).ids.includes(one.from);
    const renamed = (now: typeof files) =>
      renameEntry(setAt(now, keepLooks(now, rename, portraits)), rename);
    if (
      edit((now) => followInModules(renamed(now), rename), {
        renames: (earlier) => composeRenames(earlier, [rename]).filter(isPublished),
      })
    )
      open(to);
  }
  return (
    <form action={save} className="grid gap-3">
      <IdField value={to} fault={fault} onChange={setTo} />
      <p className="text-sm text-muted">{t("renameHint", { references })}</p>
      <button className="button button-primary" disabled={to === id || fault !== undefined}>
        {t("rename")}
      </button>
    </form>
  );
}

export function EntryActions({ kind, id }: Props) {
  const t = useTranslations("editor");
  const { files, edit } = useEditor();
  const remove = useRemoveEntries();
  const [dialog, setDialog] = useState<"rename" | "delete" | null>(null);
  const slots = kind === "cards" || kind === "groups" ? cardSlots(files) : [];
  const slot = kind === "cards" ? slots.find((one) => one.id === id) : undefined;
  const cards = slots.filter(({ group }) => group === (slot?.group ?? id));
  const siblings = slot ? cards.map((card) => card.id) : entriesOf(files, kind).ids;

  function mover(step: -1 | 1) {
    const position = siblings.indexOf(id) + step;
    const [other, otherCard] = [siblings[position], cards[position]];
    const onClick = () =>
      other &&
      edit((now) =>
        slot && otherCard ? swapCards(now, slot, otherCard) : swapEntries(now, kind, id, other),
      ) &&
      replaceQuery({ id });
    return { disabled: other === undefined, onClick };
  }
  function duplicate() {
    const copy = freeId(files, kind, id.replace(/_\d$/, ""));
    const isDone = edit((now) => {
      const copied = copyTranslations(duplicateEntry(now, kind, id, copy), kind, id, copy);
      return slot
        ? setAt(copied, [[["cards", copy, "number"], nextNumber(now, slot.group)]])
        : copied;
    });
    if (isDone) open(copy);
  }
  const ownCards = kind === "groups" ? cards.map((card) => card.id) : [];
  const removeAll = () =>
    (ownCards.length > 0 ? remove([kind, [id]], ["cards", ownCards]) : remove([kind, [id]])) &&
    open(null);

  return (
    <div className="flex gap-1.5">
      <IconButton label={t("moveUp")} icon={ArrowUp} {...mover(-1)} />
      <IconButton label={t("moveDown")} icon={ArrowDown} {...mover(1)} />
      <IconButton label={t("duplicate")} icon={Copy} onClick={duplicate} />
      <IconButton label={t("rename")} icon={PencilLine} onClick={() => setDialog("rename")} />
      <IconButton
        label={t("delete")}
        icon={Trash2}
        className="button-danger"
        onClick={ownCards.length > 0 ? () => setDialog("delete") : removeAll}
      />
      {dialog && (
        <TitledDialog title={t(dialog)} onClose={() => setDialog(null)}>
          {dialog === "rename" ? (
            <RenameForm kind={kind} id={id} />
          ) : (
            <>
              <p className="mb-4 text-muted">{t("deleteGroupHint", { count: ownCards.length })}</p>
              <button type="button" className="button button-danger" onClick={removeAll}>
                {t("deleteGroup", { count: ownCards.length })}
              </button>
            </>
          )}
        </TitledDialog>
      )}
    </div>
  );
}
