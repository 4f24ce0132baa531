import type { Metadata, Viewport } from "next";
import localFont from "next/font/local";
import type { ReactNode } from "react";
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

const pixelify = localFont({
  src: "../node_modules/@fontsource/pixelify-sans/files/pixelify-sans-latin-500-normal.woff2",
  weight: "400 700",
  variable: "--font-pixelify",
  // This font's 2, 5 and 8 look alike, so digits and parentheses fall back to Nunito.
  declarations: [{ prop: "unicode-range", value: "U+20-27, U+2A-2F, U+3A-2122" }],
  adjustFontFallback: false,
});

export const dynamic = "force-dynamic";

export const viewport: Viewport = { themeColor: "#4a2c1b" };

export async function generateMetadata(): Promise<Metadata> {
  const { t, catalog } = await pageContext();
  const { name } = catalog.settings.web;
  return {
    title: { default: name, template: `%s · ${name}` },
    description: t("shell.tagline"),
    icons: ICON_ADDRESSES.logo,
    metadataBase: currentSite().siteUrl,
  };
}

export default async function RootLayout({ children }: { children: ReactNode }) {
  const [{ locale }, mirrors] = await Promise.all([currentLanguage(), isMirror()]);
  return (
    <html lang={locale} className={`${nunito.variable} ${pixelify.variable}`}>
      <body
        data-mirror={mirrors || undefined}
        className="flex min-h-dvh flex-col font-sans text-ink antialiased"
      >
        <SiteFrame>{children}</SiteFrame>
      </body>
    </html>
  );
}
