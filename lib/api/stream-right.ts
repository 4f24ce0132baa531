import { expectVersion, liveCatalog } from "@/lib/content/config/versions";
import { findViewer, type Viewer } from "@/lib/core/auth/sessions";
import { mayBrowse } from "@/lib/core/players/visibility";
import type { Context } from "@/lib/platform/db/context";
import type { Signal } from "@/lib/platform/db/live";

/** A stream outlives the request that opened it, so its listener's right is checked again. */
export interface StreamRight {
  mayBeLostBy(signal: Signal): boolean;
  stillHolds(): Promise<boolean>;
}

const identityOf = (viewer: Viewer | null) =>
  [viewer?.player?.uuid, viewer?.account?.id, viewer?.account?.role].join();

/** It lasts while the session stands for the same person, or for a visitor while the site is public. */
export function streamRight(
  context: Context,
  viewer: Viewer | null,
  sessionToken: string | undefined,
): StreamRight {
  if (!viewer || !sessionToken) {
    return {
      mayBeLostBy({ config }) {
        if (config === undefined) return false;
        // The signal may be the first news of this version, and the check must not use an older one.
        expectVersion(context.db, config);
        return true;
      },
      stillHolds: async () => mayBrowse(await liveCatalog(context.db), null),
    };
  }
  return {
    mayBeLostBy: ({ access }) => access === (viewer.account?.id ?? viewer.player?.uuid),
    stillHolds: async () =>
      identityOf(await findViewer(context, sessionToken)) === identityOf(viewer),
  };
}
