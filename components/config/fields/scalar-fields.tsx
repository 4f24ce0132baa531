import { useTranslations } from "next-intl";
import { use, useId, useState } from "react";
import { moveCards } from "@/lib/content/config/edit/cards";
import { textIn, type Data } from "@/lib/content/config/edit/data";
import { readNumber, wouldBeMisread } from "@/lib/content/config/edit/form-change";
import { readAt } from "@/lib/content/config/edit/places";
import { pictureOf } from "@/lib/core/art/pictures";
import type { Asset } from "@/lib/platform/base/asset";
import { ArtField } from "../art/art-field";
import { useEditor } from "../draft/editor-context";
import { useChoiceNames } from "./choices";
import { FieldFrame, FieldProblems, TableRow } from "./field-frame";
import { useField, type FieldNode } from "./field-node";
import { IdleNote } from "./idle-fields";
import { isFilled, useTyping } from "./use-typing";

type Props = { node: FieldNode };

export function NumberField({ node }: Props) {
  const t = useTranslations("editor.number");
  const { base } = useEditor();
  const { written, value, problems, set } = useField(node);
  const isWhole = node.shape.type === "integer";
  const [wasTyped, setWasTyped] = useState(false);
  function save(text: string) {
    setWasTyped(true);
    set(readNumber(text));
  }
  const typing = useTyping(
    textIn(value),
    save,
    (text) => isFilled(text) && !wouldBeMisread(text, isWhole),
  );
  const isRefused = typing.value !== textIn(value) && wouldBeMisread(typing.value, isWhole);
  const wasEmptied =
    written === undefined && (wasTyped || readAt(base.files, node.place) !== undefined);
  return (
    <FieldFrame
      node={node}
      problems={problems}
      refusal={isRefused ? t(isWhole ? "notWhole" : "tooLong") : undefined}
      notice={wasEmptied && typeof value === "number" ? t("emptied", { value }) : undefined}
    >
      {(control) => (
        <input
          {...control}
          {...typing}
          inputMode={isWhole ? "numeric" : "decimal"}
          autoComplete="off"
          className="input tabular-nums"
        />
      )}
    </FieldFrame>
  );
}

export function PlainField({ node }: Props) {
  const { value, problems, set } = useField(node);
  const typing = useTyping(textIn(value), (text) =>
    set(text || (node.shape.default === undefined ? undefined : "")),
  );
  return (
    <FieldFrame node={node} problems={problems}>
      {(control) => (
        <input {...control} {...typing} autoComplete="off" spellCheck={false} className="input" />
      )}
    </FieldFrame>
  );
}

export function ToggleField({ node, onToggle }: Props & { onToggle?: (isOn: boolean) => void }) {
  const id = useId();
  const row = use(TableRow);
  const { label, hint, value, problems, set } = useField(node);
  // Some keys take a boolean or another value, such as a picture's name. Such a value counts as on
  // unless it is empty.
  const isOn = typeof value === "string" ? !/^(|false|no|off)$/i.test(value) : Boolean(value);
  return (
    <div data-place={node.place.join(".")} className="relative col-span-full grid gap-0.5">
      <label className="flex min-h-6 cursor-pointer items-center gap-2 justify-self-start text-sm font-bold">
        <input
          type="checkbox"
          checked={isOn}
          aria-describedby={id}
          onChange={({ target }) => (onToggle ?? set)(target.checked)}
          className="size-4 shrink-0"
        />
        <span className={row ? "sr-only" : ""}>{row ? `${label}, ${row}` : label}</span>
      </label>
      <div id={id} className="pl-6">
        {!row && <FieldProblems problems={problems} />}
        {hint && !row && <p className="text-xs text-muted">{hint}</p>}
        {!row && <IdleNote node={node} />}
      </div>
    </div>
  );
}

/** Like `useField`, but changing a card's collection also gives it a number that is free there. */
function useSelection(node: FieldNode) {
  const { base, files, edit } = useEditor();
  const field = useField(node);
  if (node.names.join(".") !== "cards.group") return field;
  const id = String(node.place[1]);
  return {
    ...field,
    value: field.value ?? readAt(files, ["cards", id, "collection"]),
    set: (group: Data | undefined) =>
      edit((now) => moveCards(now, new Set([id]), textIn(group), base.files), {
        topic: node.place.join("."),
      }),
  };
}

/** A menu for an enum value, a collection, or a boolean that may be left unset. */
export function SelectField({ node }: Props) {
  const t = useTranslations("editor");
  const { value, problems, set } = useSelection(node);
  const names = useChoiceNames(node.shape);
  const isToggle = node.shape.type !== "string";
  const chosen = node.shape.enum ? textIn(value).toUpperCase() : textIn(value);
  const isOptional =
    node.shape.default === undefined && !["group", "type"].includes(node.names.at(-1) ?? "");
  const read = (text: string) => (text === "" ? undefined : isToggle ? text === "true" : text);
  return (
    <FieldFrame node={node} problems={problems}>
      {(control) => (
        <select
          {...control}
          value={chosen}
          onChange={({ target }) => set(read(target.value))}
          className="input"
        >
          {(isOptional || chosen === "") && <option value="">{t("notSet")}</option>}
          {chosen !== "" && !names.has(chosen) && <option>{chosen}</option>}
          {[...names].map(([choice, name]) => (
            <option key={choice} value={choice}>
              {name}
            </option>
          ))}
        </select>
      )}
    </FieldFrame>
  );
}

function assetShowing([file, id, key]: FieldNode["place"]): Asset {
  if (file === "groups") return `pack:${id}_pack`;
  return file === "boosters" ? `booster:${id}` : key === "holo_art" ? `holo:${id}` : `card:${id}`;
}

export function UploadField({ node }: Props) {
  const { catalog } = useEditor();
  const picture = catalog && pictureOf(catalog, assetShowing(node.place));
  const subject = picture && picture.of !== "back" ? picture : undefined;
  const { label, value, problems, set } = useField(node);
  return (
    <FieldFrame node={node} problems={problems} isWide>
      {() => (
        <ArtField
          label={label}
          value={textIn(value) || undefined}
          onChange={set}
          subject={subject}
        />
      )}
    </FieldFrame>
  );
}
