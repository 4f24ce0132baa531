import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import type { ReactNode } from "react";
import { THEME_COLOR } from "@/components/frame/app-look";
import { SiteFrame } from "@/components/frame/site-frame";
import { isMirror, pageContext } from "@/components/shell/page-context";
import { ICON_ADDRESSES } from "@/lib/core/art/addresses";
import { currentLanguage } from "@/lib/platform/i18n/adapter/language";
import { currentSite } from "@/lib/platform/site/site";
import "./globals.css";

const nunito = localFont({
  src: "../node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2",
  weight: "200 1000",
  variable: "--font-nunito",
});

export const dynamic = "force-dynamic";

export const viewport: Viewport = { themeColor: THEME_COLOR, viewportFit: "cover" };

export async function generateMetadata(): Promise<Metadata> {
  const { t, catalog } = await pageContext();
  const { name } = catalog.settings.web;
  return {
    title: { default: name, template: `%s · ${name}` },
    description: t("shell.tagline"),
    icons: ICON_ADDRESSES.logo,
    manifest: "/manifest.webmanifest",
    metadataBase: currentSite().siteUrl,
  };
}

export default async function RootLayout({ children }: { children: ReactNode }) {
  const [{ locale }, mirrors] = await Promise.all([currentLanguage(), isMirror()]);
  return (
    <html lang={locale} className={nunito.variable}>
      <body
        data-mirror={mirrors || undefined}
        className="flex min-h-dvh flex-col font-sans text-ink antialiased"
      >
        <SiteFrame>{children}</SiteFrame>
      </body>
    </html>
  );
}
