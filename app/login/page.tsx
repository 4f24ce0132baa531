import { getTranslations } from "next-intl/server";
import { signInByPassword, signInToDemo } from "@/components/auth/actions";
import { AskForLink } from "@/components/auth/ask-for-link";
import { CodeForm } from "@/components/auth/code-form";
import { command } from "@/components/deliveries/command";
import { titled } from "@/components/shell/titled";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { Field } from "@/components/ui/fields";
import { Section } from "@/components/ui/page";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { DEMO_ROLES } from "@/lib/core/auth/demo-sign-in";
import { currentSite } from "@/lib/platform/site/site";

export const generateMetadata = titled("auth.title");

export default async function LoginPage() {
  const [t, viewer] = await Promise.all([getTranslations("auth"), currentViewer()]);
  return (
    <div className="mx-auto grid w-full max-w-lg gap-5">
      <h1 className="text-center text-4xl">{t("title")}</h1>
      {currentSite().demo && (
        <Section title={t("demo")} className="leather p-7">
          <ActionForm action={signInToDemo} className="grid gap-2">
            {DEMO_ROLES.map((role) => (
              <SubmitButton
                key={role}
                name="role"
                value={role}
                className={role === "player" ? "button-primary" : ""}
              >
                {t(`demoAs.${role}`)}
              </SubmitButton>
            ))}
          </ActionForm>
        </Section>
      )}
      <Section title={t("players")} className="leather p-7">
        <AskForLink />
        <p className="mt-2 border-t border-thread/45 pt-4 text-muted">
          {t.rich("code.cannotClick", { command })}
        </p>
        <CodeForm canAttach={Boolean(viewer?.account)} />
      </Section>
      <Section title={t("staff")} className="panel p-7">
        <ActionForm action={signInByPassword}>
          <Field
            label={t("name")}
            name="name"
            autoComplete="username"
            autoCapitalize="none"
            required
          />
          <Field
            label={t("password")}
            name="password"
            type="password"
            autoComplete="current-password"
            required
          />
          <SubmitButton className="">{t("submit")}</SubmitButton>
        </ActionForm>
      </Section>
    </div>
  );
}
