import { cardDetails } from "@/components/binder/card-details";
import { requestedCollection } from "@/components/binder/requested-collection";
import { NO_STORE, problemFor } from "@/lib/api/problem";
import { indexOfPocket, pocketsOf } from "@/lib/core/binder/pockets";
import { Refusal } from "@/lib/platform/base/refusal";

/** What the dialog of one card in a binder shows. */
export async function GET(request: Request) {
  try {
    const { binder, group, layout, query } = await requestedCollection(request);
    const pockets = pocketsOf(binder.catalog, group, binder.look, layout);
    const pocket = pockets[indexOfPocket(pockets, query.card)];
    if (!pocket) throw new Refusal("not_found", "This collection shows no such card.");
    return Response.json(await cardDetails(binder, group, pockets, pocket), { headers: NO_STORE });
  } catch (error) {
    return problemFor(error, "describing a card");
  }
}
