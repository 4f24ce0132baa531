import { useTranslations } from "next-intl";
import { Field } from "@/components/ui/fields";
import { ID_PATTERN } from "@/lib/content/catalog/schema/fields";
import { entriesOf, isCountKey } from "@/lib/content/config/edit/entry-list";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import type { EntryKind } from "@/lib/content/config/renames";
import { foldText } from "@/lib/platform/base/text";

const MAX_STEM = 56;

/** A file's root key and settings, such as `cards` or `daily_count`, also count as taken. */
const isTaken = (files: ConfigTexts, kind: EntryKind, id: string) =>
  id === kind || isCountKey(id) || entriesOf(files, kind).ids.includes(id);

/** Makes an unused id from any text. */
export function freeId(files: ConfigTexts, kind: EntryKind, text: string): string {
  const stem = foldText(text)
    .replace(/[^\p{L}\p{N}]+/gu, "_")
    .slice(0, MAX_STEM)
    .replace(/^_|_$/g, "");
  let id = stem;
  for (let copy = 2; isTaken(files, kind, id); copy++) id = `${stem}_${copy}`;
  return id;
}

export function idFault(files: ConfigTexts, kind: EntryKind, id: string) {
  if (!ID_PATTERN.test(id)) return "idInvalid";
  return isTaken(files, kind, id) ? "idTaken" : undefined;
}

interface Props {
  value: string;
  fault: ReturnType<typeof idFault>;
  onChange: (id: string) => void;
}

export function IdField({ value, fault, onChange }: Props) {
  const t = useTranslations("editor");
  const isFaulty = value !== "" && fault !== undefined;
  return (
    <Field
      label={t("id")}
      value={value}
      onChange={({ target }) => onChange(target.value.trim().normalize("NFC"))}
      aria-invalid={isFaulty}
      hint={isFaulty ? <span className="text-bad">{t(fault)}</span> : t("idHint")}
      autoComplete="off"
      spellCheck={false}
      required
    />
  );
}
