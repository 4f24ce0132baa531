import { eq } from "drizzle-orm";
import { Refusal } from "@/module-kit/shared";
import type { Tx } from "@/module-kit/site";
import { skyCommand } from "../islands/command";
import { refuse, secondsUntil } from "../islands/refusals";
import { requireRole } from "../islands/roles";
import en from "../messages/en.json";
import { isAvailable } from "../store/availability";
import { markChanged } from "../store/changes";
import { islands, type Island } from "../tables";
import { nextScanAt } from "./progress";

/** Asks the server to save the world and count the island again. `also` is set on its row. */
export async function forceScan(tx: Tx, island: Island, also: Partial<Island> = {}) {
  if (island.status !== "ready") throw refuse("sky_not_ready");
  if (!(await isAvailable(tx))) throw refuse("sky_unavailable");
  // A player who is still waiting for their own scan is told the result of this one.
  const isAwaited = island.scanAnswered < island.scanRequest;
  const scanRequestedBy = isAwaited ? island.scanRequestedBy : null;
  await tx
    .update(islands)
    .set({ scanRequest: island.scanRequest + 1, scanRequestedBy, ...also })
    .where(eq(islands.id, island.id));
  await markChanged(tx, { islands: [island.id] });
}

/** Any member may ask, and the wait is the island's. The result comes as a notice. */
export const requestScan = skyCommand("scan", async ({ tx, player, now, sky }) => {
  const { island } = await requireRole(tx, player, "MEMBER");
  const allowedAt = nextScanAt(island, sky.settings, now);
  if (allowedAt) {
    const seconds = secondsUntil(allowedAt, now);
    throw new Refusal("sky_scan_too_soon", en.failure.sky_scan_too_soon, seconds);
  }
  await forceScan(tx, island, { scanRequestedAt: now, scanRequestedBy: player });
  return { island: island.id };
});
