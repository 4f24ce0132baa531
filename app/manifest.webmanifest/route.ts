import type { MetadataRoute } from "next";
import { APP_ICONS, THEME_COLOR } from "@/components/frame/app-look";
import { catalogIn } from "@/lib/content/catalog/game-language";
import { liveCatalog } from "@/lib/content/config/versions";
import { chooseLocale } from "@/lib/platform/i18n/locales";
import { translatorFor } from "@/lib/platform/i18n/translator";
import { currentSite } from "@/lib/platform/site/site";

/** Lets a browser install the site as an app. It is not a static file, since it names the site. */
export async function GET({ headers }: Request) {
  // A browser asks for the manifest without cookies, so only its own language is known.
  const locale = chooseLocale("", headers.get("accept-language") ?? "");
  const { name } = catalogIn(await liveCatalog(currentSite().db), locale).settings.web;
  const manifest: MetadataRoute.Manifest = {
    id: "/",
    name,
    short_name: name,
    description: translatorFor(locale)("shell.tagline"),
    lang: locale,
    start_url: "/",
    display: "standalone",
    background_color: "#150e0a",
    theme_color: THEME_COLOR,
    icons: APP_ICONS.map(({ src, size, purpose }) => ({
      src,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  };
  return Response.json(manifest, {
    headers: {
      "content-type": "application/manifest+json",
      "cache-control": "public, max-age=3600",
      vary: "accept-language",
    },
  });
}
