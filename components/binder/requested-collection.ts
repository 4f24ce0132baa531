import { holdingsFor, pageCatalog } from "@/components/shell/page-context";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { visibleGroups } from "@/lib/core/binder/rules";
import { requirePlayer } from "@/lib/core/players/queries";
import { mayBrowse, maySeeProfile } from "@/lib/core/players/visibility";
import { Refusal } from "@/lib/platform/base/refusal";
import { currentSite } from "@/lib/platform/site/site";
import { binderQuery } from "./binder-query";
import type { OpenBinder } from "./open-binder";

/** The collection that a request to a route under /api/binder names, as its sender may see it. */
export async function requestedCollection(request: Request) {
  const given = Object.fromEntries(new URL(request.url).searchParams);
  const query = binderQuery.parse(given);
  const { db } = currentSite();
  const [catalog, viewer] = await Promise.all([pageCatalog(), currentViewer()]);
  if (!mayBrowse(catalog, viewer)) throw new Refusal("unauthenticated", "Sign in first.");
  const owner = await requirePlayer(db, given.player ?? "");
  if (!maySeeProfile(catalog, viewer, owner))
    throw new Refusal("forbidden", "This binder is private.");

  const me = viewer?.player?.uuid;
  const isMine = me === owner.uuid;
  const [holdings, myHoldings] = await Promise.all([
    holdingsFor(owner.uuid),
    isMine ? null : holdingsFor(me),
  ]);
  const look = { owner: holdings, viewer: myHoldings ?? holdings, holo: query.holo };
  const group = visibleGroups(catalog, look).find(({ id }) => id === given.collection);
  if (!group) throw new Refusal("not_found", "This binder has no such collection.");
  const binder: OpenBinder = { catalog, owner, isMine, viewer, look };
  return { binder, group, layout: query.layout ?? "grid", query };
}
