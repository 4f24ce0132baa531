import type { MetadataRoute } from "next";
import { APP_ICONS } from "@/components/frame/app-look";
import { catalogIn } from "@/lib/content/catalog/game-language";
import { PALETTES } from "@/lib/content/catalog/look/palettes";
import { liveCatalog } from "@/lib/content/config/versions";
import { iconAddress } from "@/lib/core/art/brand-addresses";
import { chooseLocale } from "@/lib/platform/i18n/locales";
import { translatorFor } from "@/lib/platform/i18n/translator";
import { currentSite } from "@/lib/platform/site/site";

/** Lets a browser install the site as an app. It is not a static file, since it names the site. */
export async function GET({ headers }: Request) {
  // A browser asks for the manifest without cookies, so only its own language is known.
  const locale = chooseLocale("", headers.get("accept-language") ?? "");
  const { web } = catalogIn(await liveCatalog(currentSite().db), locale).settings;
  const manifest: MetadataRoute.Manifest = {
    id: "/",
    name: web.name,
    short_name: web.name,
    description: translatorFor(locale)("shell.tagline"),
    lang: locale,
    start_url: "/",
    display: "standalone",
    background_color: PALETTES[web.theme].night,
    theme_color: PALETTES[web.theme].leather,
    icons: APP_ICONS.map(({ src, size, purpose, use }) => ({
      src: iconAddress(web, use) ?? src,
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
