import { rewardViewer } from "@/components/progression/reward-view";
import { NO_STORE, problemFor } from "@/lib/api/problem";
import { requireOwnPlayer } from "@/lib/core/auth/adapter/viewer";
import { unseenRewards } from "@/lib/core/progression/earned";
import { currentSite } from "@/lib/platform/site/site";

/** The rewards that the signed-in player has not been shown yet, oldest first. */
export async function GET() {
  try {
    const player = await requireOwnPlayer();
    const unseen = await unseenRewards(currentSite().db, player.uuid);
    const views = unseen.length > 0 ? unseen.toReversed().map(await rewardViewer(player)) : [];
    return Response.json(views, { headers: NO_STORE });
  } catch (error) {
    return problemFor(error, "listing new rewards");
  }
}
