import { useTranslations } from "next-intl";
import { Field, MAX_REASON_LENGTH } from "@/module-kit/ui";

export function ReasonField({ value, set }: { value: string; set: (reason: string) => void }) {
  const t = useTranslations("skyblock.staff");
  return (
    <Field
      label={t("reason")}
      hint={t("reasonHint")}
      value={value}
      maxLength={MAX_REASON_LENGTH}
      required
      onChange={({ target }) => set(target.value)}
    />
  );
}
