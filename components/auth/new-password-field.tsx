import { useTranslations } from "next-intl";
import { Field } from "@/components/ui/fields";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "@/lib/platform/base/limits";

export function NewPasswordField({ label, name }: { label: string; name: string }) {
  const t = useTranslations("auth");
  return (
    <Field
      label={label}
      name={name}
      hint={t("passwordHint", { min: MIN_PASSWORD_LENGTH })}
      type="password"
      autoComplete="new-password"
      minLength={MIN_PASSWORD_LENGTH}
      maxLength={MAX_PASSWORD_LENGTH}
      required
    />
  );
}
