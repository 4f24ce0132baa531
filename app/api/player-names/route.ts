import { searchParam } from "@/components/ui/search-params";
import { NO_STORE, problemFor } from "@/lib/api/problem";
import { liveCatalog } from "@/lib/content/config/versions";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { suggestNames } from "@/lib/core/players/suggest-names";
import { mayBrowse } from "@/lib/core/players/visibility";
import { Refusal } from "@/lib/platform/base/refusal";
import { currentSite } from "@/lib/platform/site/site";

export async function GET(request: Request) {
  try {
    const { db } = currentSite();
    if (!mayBrowse(await liveCatalog(db), await currentViewer()))
      throw new Refusal("unauthenticated", "Sign in first.");
    const search = searchParam.parse(new URL(request.url).searchParams.get("q"));
    return Response.json(await suggestNames(db, search), { headers: NO_STORE });
  } catch (error) {
    return problemFor(error, "suggesting names");
  }
}
