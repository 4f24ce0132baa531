import type { Metadata } from "next";
import { pageContext } from "@/components/shell/page-context";
import { withQuery, type QueryChanges } from "@/components/ui/query";
import { currentSite } from "@/lib/platform/site/site";
import { PREVIEW_SIZE } from "./preview";

interface Shared {
  title: string;
  description: string;
  /** The picture is served at `${path}/preview.png`. */
  path: string;
  query?: QueryChanges;
}

/** The tags from which a chat app makes a link preview. Such an app is never signed in. */
export async function previewMetadata({ path, query, ...texts }: Shared): Promise<Metadata> {
  const { catalog, locale } = await pageContext();
  const url = `${currentSite().siteUrl}${path}/preview.png${withQuery("", { ...query, lang: locale })}`;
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
