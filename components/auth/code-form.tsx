import { useTranslations } from "next-intl";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { Field } from "@/components/ui/fields";
import { enterCode } from "./actions";

interface Props {
  /** Whether a staff account is signed in, to which the code can attach its character. */
  canAttach: boolean;
  /** Whether the form is all that the page is for. Otherwise it takes one line, and no focus. */
  isAlone?: boolean;
}

export function CodeForm({ canAttach, isAlone = false }: Props) {
  const t = useTranslations("auth.code");
  const isOneLine = !isAlone && !canAttach;
  return (
    <ActionForm
      action={enterCode}
      className={`grid gap-3 ${isOneLine ? "items-end sm:grid-cols-[1fr_auto]" : ""}`}
    >
      {/* There is no maxLength, which would cut the end off a code that is pasted with spaces. */}
      <Field
        label={t("label")}
        hint={isAlone && t("hint")}
        name="code"
        placeholder="····-····"
        className={`[&_input]:font-mono [&_input]:tracking-widest [&_input]:uppercase ${isAlone ? "[&_input]:my-1 [&_input]:text-center [&_input]:text-2xl" : ""}`}
        autoComplete="off"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        autoFocus={isAlone}
        required
      />
      {canAttach && (
        <SubmitButton name="attach" value="1">
          {t("attach")}
        </SubmitButton>
      )}
      <SubmitButton className={isAlone && !canAttach ? "button-primary" : ""}>
        {t(canAttach ? "asPlayer" : "submit")}
      </SubmitButton>
    </ActionForm>
  );
}
