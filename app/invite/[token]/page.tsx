import { getTranslations } from "next-intl/server";
import { signInByInvitation } from "@/components/auth/actions";
import { ExpiredLink } from "@/components/auth/expired-link";
import { NewPasswordField } from "@/components/auth/new-password-field";
import { titled } from "@/components/shell/titled";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { Field } from "@/components/ui/fields";
import { FormPage } from "@/components/ui/page";
import { peekInvitation } from "@/lib/core/auth/invitations";
import { currentSite } from "@/lib/platform/site/site";

export const generateMetadata = titled("auth.title");

export default async function InvitationPage({ params }: { params: Promise<{ token: string }> }) {
  const { token } = await params;
  const invitee = await peekInvitation(currentSite(), token);
  if (!invitee) return <ExpiredLink />;
  const t = await getTranslations("auth");
  const { name, role } = invitee;
  return (
    <FormPage
      title={name ? t("welcome", { name }) : t("ownerTitle")}
      lead={name ? t("inviteHint", { role }) : t("ownerHint")}
    >
      <ActionForm action={signInByInvitation}>
        <input type="hidden" name="token" value={token} />
        {name === "" && <input type="hidden" name="owner" value="1" />}
        <Field
          label={t("name")}
          name="name"
          defaultValue={name}
          readOnly={name !== ""}
          autoComplete="username"
          required
        />
        <NewPasswordField label={t("password")} name="password" />
        <SubmitButton>{t("inviteSubmit")}</SubmitButton>
      </ActionForm>
    </FormPage>
  );
}
