"use client";

import { useLocale, useTranslations } from "next-intl";
import { SiteLinks } from "@/components/branding/site-links";
import { Link } from "@/components/ui/link";
import type { SiteLink } from "@/lib/content/catalog/schema/branding";
import { switchLanguage } from "./actions";

export function SiteFooter({ links }: { links?: SiteLink[] }) {
  const t = useTranslations();
  const other = useLocale() === "fr" ? "en" : "fr";
  return (
    <footer className="mx-auto flex w-full max-w-6xl flex-wrap items-center justify-between gap-3 px-4 py-6 text-xs text-muted">
      {links && (
        <p className="footer-links">
          <SiteLinks links={links} />
        </p>
      )}
      <p className="grow">{t("shell.disclaimer")}</p>
      <Link href="/docs/api" className="py-2 underline underline-offset-2 hover:text-ink">
        {t("shell.api")}
      </Link>
      <form action={switchLanguage}>
        <button name="locale" value={other} lang={other} className="button with-icon">
          {t("shell.otherLanguage")}
        </button>
      </form>
    </footer>
  );
}
