import { LRUCache } from "lru-cache";
import { problemFor } from "@/lib/api/problem";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { catalogIn, serverLocale } from "@/lib/content/catalog/game-language";
import { liveCatalog } from "@/lib/content/config/versions";
import { MINUTE_MS } from "@/lib/platform/base/time";
import type { Db } from "@/lib/platform/db/database";
import { spendAllowance, type RateLimit } from "@/lib/platform/db/rate-limit";
import { chooseLocale, type Locale } from "@/lib/platform/i18n/locales";
import { translatorFor } from "@/lib/platform/i18n/translator";
import { CLIENT_ADDRESS_HEADER, currentSite } from "@/lib/platform/site/site";
import { previewLookOf, type BrandedPreview, type Preview } from "./preview";
import { renderPreview } from "./render-preview";

const RENDERINGS: RateLimit = { name: "preview", max: 30, windowMs: MINUTE_MS };

const rendered = new LRUCache<string, ArrayBuffer, BrandedPreview>({
  maxSize: 12 * 1024 * 1024,
  sizeCalculation: ({ byteLength }) => byteLength,
  // Requests that ask for the same picture at once share one drawing.
  fetchMethod: (_key, _stale, { context }) => renderPreview(currentSite().db, context),
  ignoreFetchAbort: true,
});

export interface PreviewRequest {
  db: Db;
  catalog: Catalog;
  locale: Locale;
  t: ReturnType<typeof translatorFor>;
  query: URLSearchParams;
}

/**
 * Answers a request to a route named `preview.png`. A link preview is shown to everyone in a chat
 * channel, so `describe` must use only what a signed-out visitor may see, and otherwise throw a
 * `Refusal`. It runs at every request, but a picture is drawn only if its description is new.
 */
export async function servePreview(
  request: Request,
  describe: (asked: PreviewRequest) => Preview | Promise<Preview>,
): Promise<Response> {
  try {
    const site = currentSite();
    const query = new URL(request.url).searchParams;
    const live = await liveCatalog(site.db);
    const locale = chooseLocale(query.get("lang") ?? "", serverLocale(live));
    const catalog = catalogIn(live, locale);
    const t = translatorFor(locale);
    const described = await describe({ db: site.db, catalog, locale, t, query });
    const preview = { ...described, look: previewLookOf(live.settings.web) };
    const key = JSON.stringify(preview);
    if (!rendered.has(key))
      await spendAllowance(site, RENDERINGS, request.headers.get(CLIENT_ADDRESS_HEADER) ?? "");
    // A cache must not keep serving the picture after its subject is made private.
    const headers = { "content-type": "image/png", "cache-control": "no-cache" };
    return new Response(await rendered.forceFetch(key, { context: preview }), { headers });
  } catch (error) {
    return problemFor(error, "drawing a link preview");
  }
}
