import { notFound } from "next/navigation";
import { cache } from "react";
import { visitorOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { handleIn } from "@/lib/core/players/addresses";
import { findFormerHolder } from "@/lib/core/players/former-names";
import { findPlayer, type Player } from "@/lib/core/players/queries";
import { currentSite } from "@/lib/platform/site/site";

export interface Addressed {
  player: Player;
  /** True if the URL uses one of the player's former names. */
  hasMoved: boolean;
}

/**
 * Finds the player that a URL segment names. A visitor who may not browse is sent to sign in first,
 * so that a 404 cannot reveal which names exist.
 */
export const playerAt = cache(async (segment: string): Promise<Addressed> => {
  const handle = handleIn(segment);
  const { db } = currentSite();
  const me = (await visitorOrSignIn())?.player;
  const player =
    me?.handle === handle
      ? me
      : // `generateMetadata` gets the segment already decoded, which matters for a name like `%41`.
        ((await findPlayer(db, handle)) ?? (await findPlayer(db, segment)));
  if (player) return { player, hasMoved: false };
  return { player: (await findFormerHolder(db, handle)) ?? notFound(), hasMoved: true };
});
