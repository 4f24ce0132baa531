import type { Metadata } from "next";
import { pageContext } from "@/components/shell/page-context";
import { withQuery, type QueryChanges } from "@/components/ui/query";
import { perCatalog } from "@/lib/content/catalog/catalog";
import { sha256 } from "@/lib/platform/base/tokens";
import { currentSite } from "@/lib/platform/site/site";
import { PREVIEW_SIZE, previewLookOf } from "./preview";

interface Shared {
  title: string;
  description: string;
  /** The picture is served at `${path}/preview.png`. */
  path: string;
  query?: QueryChanges;
}

/** Chat apps keep a picture for long, so its address changes with the site's look. */
const lookStamp = perCatalog(({ settings }) => {
  const look = previewLookOf(settings.web);
  const isDefault = look.theme === "DARK" && !look.accent && !look.icon;
  return isDefault ? null : sha256(JSON.stringify(look)).slice(0, 8);
});

/** The tags from which a chat app makes a link preview. Such an app is never signed in. */
export async function previewMetadata({ path, query, ...texts }: Shared): Promise<Metadata> {
  const { catalog, locale } = await pageContext();
  const url = `${currentSite().siteUrl}${path}/preview.png${withQuery("", { ...query, lang: locale, look: lookStamp(catalog) })}`;
  return {
    ...texts,
    openGraph: {
      ...texts,
      siteName: catalog.settings.web.name,
      images: [{ url, ...PREVIEW_SIZE }],
    },
    twitter: { card: "summary_large_image" },
  };
}
