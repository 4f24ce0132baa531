import { filterIn } from "@/components/binder/binder-query";
import { batchView } from "@/components/binder/pocket-view";
import { requestedCollection } from "@/components/binder/requested-collection";
import { NO_STORE, problemFor } from "@/lib/api/problem";
import { pocketsMatching } from "@/lib/core/binder/pockets";

/** The batch of pockets around the position `at`, so that a page turns without a render. */
export async function GET(request: Request) {
  try {
    const { binder, group, layout, query } = await requestedCollection(request);
    const { catalog, look } = binder;
    const shown = pocketsMatching(catalog, group, look, layout, filterIn(query));
    const batch = batchView(catalog, shown, {
      layout,
      holo: look.holo,
      index: (query.at ?? 1) - 1,
    });
    return Response.json(batch, { headers: NO_STORE });
  } catch (error) {
    return problemFor(error, "listing pockets");
  }
}
