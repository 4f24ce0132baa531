import { Readable } from "node:stream";
import { lenientQuery } from "@/components/ui/search-params";
import { logCsv } from "@/lib/admin/moderation/log-csv";
import { NO_STORE, problemFor } from "@/lib/api/problem";
import { liveCatalog } from "@/lib/content/config/versions";
import { logQuery } from "@/lib/contracts/protocol/operations";
import { requireAccount } from "@/lib/core/auth/adapter/viewer";
import { MINUTE_MS } from "@/lib/platform/base/time";
import { spendAllowance, type RateLimit } from "@/lib/platform/db/rate-limit";
import { currentLanguage } from "@/lib/platform/i18n/adapter/language";
import { currentSite } from "@/lib/platform/site/site";

const EXPORTS: RateLimit = { name: "export", max: 10, windowMs: MINUTE_MS };

export async function GET(request: Request) {
  try {
    const site = currentSite();
    await spendAllowance(site, EXPORTS, (await requireAccount()).id);
    const query = lenientQuery(logQuery, Object.fromEntries(new URL(request.url).searchParams));
    const { locale } = await currentLanguage();
    const csv = Readable.from(logCsv(site.db, await liveCatalog(site.db), query, locale), {
      objectMode: false,
    });
    const headers = {
      ...NO_STORE,
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": 'attachment; filename="classeur-log.csv"',
    };
    return new Response(Readable.toWeb(csv) as ReadableStream, { headers });
  } catch (error) {
    return problemFor(error, "exporting the log");
  }
}
