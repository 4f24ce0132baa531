import type { Catalog } from "@/lib/content/catalog/catalog";
import { receiveViewer } from "@/lib/core/auth/sessions";
import { HOUR_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import type { Caching } from "./cached-routes";
import { readRevision } from "./revision";
import type { Copy } from "./shelf";

// The rules for when a copy of a page may be made, and when it may be used.

/** A binder's copy is checked at every use, so its limit is only a safeguard. */
const KEPT_FOR_MS = { shared: 1000, binder: HOUR_MS };

/** Reads who is asking, and where the database stands for them and for the page's owner. */
export async function lookUp(
  context: Context,
  { settings }: Catalog,
  token: string | undefined,
  caching: Caching,
) {
  const viewer = token ? await receiveViewer(context, token) : null;
  const revision = await readRevision(context.db, {
    viewer: viewer?.player?.uuid,
    owner: caching.kind === "binder" ? caching.owner : undefined,
    withMoney: settings.money.enabled,
  });
  return { viewer, revision };
}

export type Lookup = Awaited<ReturnType<typeof lookUp>>;

export function isCacheable(caching: Caching, { viewer, revision }: Lookup): boolean {
  // A mirror's pages come from the plugin's tables, which are not watched.
  if (revision.notices.isMirror) return false;
  // An address such as a former name finds its player by rules that the revision does not follow.
  if (caching.kind === "binder") return !caching.owner || revision.owners !== null;
  // Staff and frozen players have another frame around the page.
  return !viewer || !(viewer.account ?? (viewer.player?.frozen || caching.isForVisitorsOnly));
}

export function stampOf(caching: Caching, lookup: Lookup | undefined): string {
  if (caching.kind === "shared" || !lookup) return "";
  const { rows, owners, notices } = lookup.revision;
  return JSON.stringify([lookup.viewer, rows, owners, notices]);
}

/**
 * Whether a copy may answer a request that arrived at `arrivedMs`. Even a shared copy must show
 * every change to the viewer's own things, such as the listing that they have just posted.
 */
export function isStillTrue(
  copy: Pick<Copy, "horizon" | "stamp" | "startedMs">,
  caching: Caching,
  lookup: Lookup | undefined,
  arrivedMs: number,
): boolean {
  if (arrivedMs - copy.startedMs >= KEPT_FOR_MS[caching.kind]) return false;
  if (!lookup) return true;
  const isVisitor = lookup.viewer === null && caching.kind === "shared";
  const hasSeenEveryWrite = isVisitor || lookup.revision.lastWrite < copy.horizon;
  return hasSeenEveryWrite && copy.stamp === stampOf(caching, lookup);
}
