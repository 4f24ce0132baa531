import { searchParam } from "@/components/ui/search-params";
import { NO_STORE, problemFor } from "@/lib/api/problem";
import { currentViewer } from "@/lib/auth/adapter/viewer";
import { Refusal } from "@/lib/base/refusal";
import { liveCatalog } from "@/lib/config/versions";
import { suggestNames } from "@/lib/players/suggest-names";
import { mayBrowse } from "@/lib/players/visibility";
import { currentSite } from "@/lib/site/site";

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
