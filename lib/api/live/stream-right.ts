import type { Catalog } from "@/lib/content/catalog/catalog";
import { liveCatalog } from "@/lib/content/config/versions";
import { findViewer, type Viewer } from "@/lib/core/auth/sessions";
import { mayBrowse } from "@/lib/core/players/visibility";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import type { Signal } from "@/lib/platform/db/live";

/**
 * A listener's right to keep a stream open. It has to be checked again, since a stream outlives the
 * request that opened it.
 */
export interface StreamRight {
  mayBeLostBy(signal: Signal): boolean;
  stillHolds(): Promise<boolean>;
}

const readings = new WeakMap<Db, Promise<Catalog>>();

/** A new config makes every visitor's stream check its right at once. They share one query. */
function catalogForAll(db: Db): Promise<Catalog> {
  const reading = readings.get(db) ?? liveCatalog(db);
  if (!readings.has(db)) process.nextTick(() => readings.delete(db));
  readings.set(db, reading);
  return reading;
}

const identityOf = (viewer: Viewer | null) =>
  [viewer?.player?.uuid, viewer?.account?.id, viewer?.account?.role].join();

/**
 * A signed-in viewer keeps the right while their session has the same player, account and role. A
 * visitor keeps it while the site is public.
 */
export function streamRight(
  context: Context,
  viewer: Viewer | null,
  sessionToken: string | undefined,
): StreamRight {
  if (!viewer || !sessionToken) {
    return {
      mayBeLostBy: ({ config }) => config !== undefined,
      stillHolds: async () => mayBrowse(await catalogForAll(context.db), null),
    };
  }
  return {
    mayBeLostBy: ({ access }) => access === (viewer.account?.id ?? viewer.player?.uuid),
    stillHolds: async () =>
      identityOf(await findViewer(context, sessionToken)) === identityOf(viewer),
  };
}
