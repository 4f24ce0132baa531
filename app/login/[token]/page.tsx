import { getTranslations } from "next-intl/server";
import { attachByLink, signInByLink } from "@/components/auth/actions";
import { ExpiredLink } from "@/components/auth/expired-link";
import { Avatar } from "@/components/players/avatar";
import { titled } from "@/components/shell/titled";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { FormPage } from "@/components/ui/page";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { peekLoginLink } from "@/lib/core/auth/login-links";
import { naming } from "@/lib/platform/i18n/elision";
import { currentSite } from "@/lib/platform/site/site";

export const generateMetadata = titled("auth.title");

/** Opening this page does not use up the single-use link. Only pressing a button does. */
export default async function LoginLinkPage({ params }: { params: Promise<{ token: string }> }) {
  const { token } = await params;
  const player = await peekLoginLink(currentSite(), token);
  if (!player) return <ExpiredLink />;
  const [t, viewer] = await Promise.all([getTranslations("auth"), currentViewer()]);
  const { name } = player;
  return (
    <FormPage
      title={t("welcome", { name })}
      lead={t("linkHint")}
      above={
        <div>
          <Avatar uuid={player.uuid} size={80} />
        </div>
      }
    >
      {viewer?.account && (
        <ActionForm action={attachByLink}>
          <input type="hidden" name="token" value={token} />
          <SubmitButton>{t("attach", { name })}</SubmitButton>
        </ActionForm>
      )}
      <ActionForm action={signInByLink}>
        <input type="hidden" name="token" value={token} />
        <SubmitButton className={viewer?.account ? "" : "button-primary"}>
          {t("linkSubmit", naming(name))}
        </SubmitButton>
      </ActionForm>
    </FormPage>
  );
}
