import { notFound } from "next/navigation";
import { cache } from "react";
import { visitorOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { handleIn } from "@/lib/core/players/addresses";
import { findFormerHolder } from "@/lib/core/players/former-names";
import { findPlayer, type Player } from "@/lib/core/players/queries";
import { currentSite } from "@/lib/platform/site/site";

export interface Addressed {
  player: Player;
  /** The address has a name that the player has given up. */
  hasMoved: boolean;
}

/** The player whom an address names. A visitor who may not browse learns nothing, not even a 404. */
export const playerAt = cache(async (segment: string): Promise<Addressed> => {
  const handle = handleIn(segment);
  const { db } = currentSite();
  const me = (await visitorOrSignIn())?.player;
  const player =
    me?.handle === handle
      ? me
      : // Metadata gets the segment decoded already, which matters for a name such as `%41`.
        ((await findPlayer(db, handle)) ?? (await findPlayer(db, segment)));
  if (player) return { player, hasMoved: false };
  return { player: (await findFormerHolder(db, handle)) ?? notFound(), hasMoved: true };
});
