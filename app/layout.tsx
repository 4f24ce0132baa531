import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import type { ReactNode } from "react";
import { themeProps } from "@/components/branding/theme-props";
import { SiteFrame } from "@/components/frame/site-frame";
import { isMirror, pageCatalog, pageContext } from "@/components/shell/page-context";
import { perCatalog } from "@/lib/content/catalog/catalog";
import { PALETTES } from "@/lib/content/catalog/look/palettes";
import { ICON_ADDRESSES } from "@/lib/core/art/addresses";
import { iconAddress } from "@/lib/core/art/brand-addresses";
import { currentLanguage } from "@/lib/platform/i18n/adapter/language";
import { currentSite } from "@/lib/platform/site/site";
import "./globals.css";

const nunito = localFont({
  src: "../node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2",
  weight: "200 1000",
  variable: "--font-nunito",
});

export const dynamic = "force-dynamic";

const lookOf = perCatalog(({ settings }) => themeProps(settings.web));

export async function generateViewport(): Promise<Viewport> {
  const { theme } = (await pageCatalog()).settings.web;
  return { themeColor: PALETTES[theme].leather, viewportFit: "cover" };
}

export async function generateMetadata(): Promise<Metadata> {
  const { t, catalog } = await pageContext();
  const { web } = catalog.settings;
  const { name } = web;
  const icon = iconAddress(web, "tab");
  return {
    title: { default: name, template: `%s · ${name}` },
    description: t("shell.tagline"),
    icons: icon ? { icon, apple: iconAddress(web, "apple") } : ICON_ADDRESSES.logo,
    manifest: "/manifest.webmanifest",
    metadataBase: currentSite().siteUrl,
  };
}

export default async function RootLayout({ children }: { children: ReactNode }) {
  const [{ locale }, mirrors, catalog] = await Promise.all([
    currentLanguage(),
    isMirror(),
    pageCatalog(),
  ]);
  return (
    <html lang={locale} className={nunito.variable} {...lookOf(catalog)}>
      <body
        data-mirror={mirrors || undefined}
        className="flex min-h-dvh flex-col font-sans text-ink antialiased"
      >
        <SiteFrame>{children}</SiteFrame>
      </body>
    </html>
  );
}
