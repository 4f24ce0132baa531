import type { IncomingHttpHeaders } from "node:http";
import { serverLocale } from "@/lib/content/catalog/game-language";
import { lastKnownCatalog } from "@/lib/content/config/versions";
import type { Db } from "@/lib/platform/db/database";

const ANY_LANGUAGE = /^\s*(\*\s*(;[^,]*)?)?$/;

/**
 * A chat app that fetches a link preview often names no language. Its request is made to ask for
 * `web.language`, so that pages, the page cache's key and the outage page all follow the same rule.
 */
export function defaultToSiteLanguage(db: Db, headers: IncomingHttpHeaders): void {
  if (!ANY_LANGUAGE.test(headers["accept-language"] ?? "")) return;
  const catalog = lastKnownCatalog(db);
  if (catalog) headers["accept-language"] = serverLocale(catalog);
}
