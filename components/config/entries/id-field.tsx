import { useTranslations } from "next-intl";
import { Field } from "@/components/ui/fields";
import type { idFault } from "@/lib/content/config/edit/ids";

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
