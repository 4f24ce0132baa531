import { useTranslations } from "next-intl";
import { command } from "@/components/deliveries/command";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { Field } from "@/components/ui/fields";
import { askForLink } from "./actions";

export function AskForLink() {
  const t = useTranslations("linkInGame");
  return (
    <>
      <p className="text-muted">{t.rich("lead", { command })}</p>
      <ActionForm
        action={askForLink}
        className="grid items-end gap-3 sm:grid-cols-[1fr_auto]"
        done={<p className="rounded-lg bg-night px-3 py-2 text-sm text-good">{t("sent")}</p>}
      >
        <Field
          label={t("name")}
          name="player"
          maxLength={16}
          autoComplete="nickname"
          autoCapitalize="none"
          spellCheck={false}
          required
        />
        <SubmitButton>{t("submit")}</SubmitButton>
      </ActionForm>
    </>
  );
}
