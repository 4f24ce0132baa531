import { getTranslations } from "next-intl/server";
import { CodeForm } from "@/components/auth/code-form";
import { command } from "@/components/deliveries/command";
import { titled } from "@/components/shell/titled";
import { Link } from "@/components/ui/link";
import { FormPage } from "@/components/ui/page";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { naming } from "@/lib/platform/i18n/elision";

export const generateMetadata = titled("auth.code.title");

/** The address is short, because a player reads it in the game and types it on a phone. */
export default async function CodePage() {
  const [t, viewer] = await Promise.all([getTranslations("auth.code"), currentViewer()]);
  const name = viewer?.account?.name ?? viewer?.player?.name;
  return (
    <FormPage title={t("title")} lead={t.rich("lead", { command })}>
      {name && (
        <p className="grid justify-items-center gap-1 rounded-lg bg-night px-3 py-2 text-sm">
          {t("signedIn", { name })}
          <Link href="/" className="link">
            {t("stay", naming(name))}
          </Link>
        </p>
      )}
      <CodeForm canAttach={Boolean(viewer?.account)} isAlone />
      {!viewer && (
        <Link href="/login" className="link justify-self-center text-sm">
          {t("otherWays")}
        </Link>
      )}
    </FormPage>
  );
}
