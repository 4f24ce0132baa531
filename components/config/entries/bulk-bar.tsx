import { useTranslations } from "next-intl";
import { use, useEffect, useRef, useState } from "react";
import { CloseDialog, DialogButton, isRepeatClick } from "@/components/ui/dialog";
import { Select } from "@/components/ui/fields";
import { toast } from "@/components/ui/toast";
import { moveCards, renumberCards } from "@/lib/content/config/edit/cards";
import type { Data } from "@/lib/content/config/edit/data";
import { setAt, type Change } from "@/lib/content/config/edit/places";
import { RARITIES } from "@/lib/platform/base/rarity";
import { useEditor } from "../draft/editor-context";
import { entryChoices } from "../fields/choices";
import { useRemoveEntries } from "./use-remove-entries";

const NO_CHOICE = { rarity: "", move: "", secret: "" };

interface ConfirmationProps {
  text: string;
  button: string;
  className: string;
  onConfirm: () => void;
}

function Confirmation({ text, button, className, onConfirm }: ConfirmationProps) {
  const close = use(CloseDialog);
  return (
    <div className="grid gap-4">
      <p className="text-muted">{text}</p>
      <button
        type="button"
        className={`button ${className}`}
        onClick={(event) => {
          if (isRepeatClick(event)) return;
          onConfirm();
          close();
        }}
      >
        {button}
      </button>
    </div>
  );
}

/**
 * Nothing changes until the admin presses Apply. The menus cannot act at once, because an arrow key
 * changes a closed menu's value.
 */
export function BulkBar({ selected }: { selected: ReadonlySet<string> }) {
  const t = useTranslations();
  const { base, files, edit } = useEditor();
  const remove = useRemoveEntries();
  const [chosen, choose] = useState(NO_CHOICE);
  const count = selected.size;
  const hasChoice = Object.values(chosen).some(Boolean);

  // A change can take every selected card off the list, which disables the focused button. The
  // focus then moves to the status line.
  const status = useRef<HTMLParagraphElement>(null);
  const hasActed = useRef(false);
  useEffect(() => {
    if (hasActed.current && count === 0) status.current?.focus();
    hasActed.current = false;
  });

  function apply() {
    const { rarity, move, secret } = chosen;
    const each = (key: string, value: Data | undefined) =>
      [...selected].map((id): Change => [["cards", id, key], value]);
    const changes = [
      ...(rarity ? each("rarity", rarity) : []),
      ...(secret ? each("secret", secret === "true" || undefined) : []),
    ];
    hasActed.current = true;
    if (!edit((now) => setAt(move ? moveCards(now, selected, move, base.files) : now, changes)))
      return;
    choose(NO_CHOICE);
    toast(t("editor.bulk.applied", { count }));
  }

  const menu = (key: keyof typeof chosen, options: [string, string][]) => (
    <Select
      label={t(`editor.bulk.${key}`)}
      value={chosen[key]}
      options={[["", t(`editor.bulk.${key}`)], ...options]}
      onChange={({ target }) => choose({ ...chosen, [key]: target.value })}
      className={`w-auto max-w-48 text-sm disabled:opacity-50 ${chosen[key] ? "border-accent" : ""}`}
    />
  );
  return (
    <fieldset
      aria-label={t("editor.bulk.title")}
      disabled={count === 0}
      className="flex min-w-0 flex-wrap items-center gap-2 border-b border-seam p-2 max-sm:disabled:*:not-first:hidden"
    >
      <p
        ref={status}
        tabIndex={-1}
        aria-live="polite"
        className="mr-auto pl-1 text-sm font-bold max-sm:w-full"
      >
        {t("editor.bulk.selected", { count })}
      </p>
      {menu(
        "rarity",
        RARITIES.map((rarity) => [rarity, t(`rarity.${rarity}`)]),
      )}
      {menu(
        "move",
        entryChoices(files, "groups").map(({ value, name }) => [value, name]),
      )}
      {menu("secret", [
        ["true", t("editor.bulk.isSecret")],
        ["false", t("editor.bulk.isNotSecret")],
      ])}
      <button
        type="button"
        aria-disabled={!hasChoice}
        className={`button ${hasChoice ? "button-primary" : ""}`}
        onClick={() => hasChoice && apply()}
      >
        {t("editor.bulk.apply")}
      </button>
      <DialogButton text={t("editor.bulk.renumber")} title={t("editor.bulk.renumber")}>
        <Confirmation
          text={t("editor.bulk.renumberHint", { count })}
          button={t("editor.bulk.renumber")}
          className="button-primary"
          onConfirm={() => edit((now) => renumberCards(now, selected))}
        />
      </DialogButton>
      <DialogButton
        text={t("editor.delete")}
        title={t("editor.bulk.deleteTitle", { count })}
        className="button-danger"
      >
        <Confirmation
          text={t("editor.bulk.deleteHint")}
          button={t("editor.delete")}
          className="button-danger"
          onConfirm={() => {
            hasActed.current = true;
            remove(["cards", [...selected]]);
          }}
        />
      </DialogButton>
    </fieldset>
  );
}
