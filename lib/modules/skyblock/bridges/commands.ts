import { eq } from "drizzle-orm";
import { skyCommand, type SkyTurn } from "../islands/command";
import { findIsland } from "../islands/queries";
import { refuse as refuseAboutIsland, secondsUntil } from "../islands/refusals";
import { requireRole } from "../islands/roles";
import { islandOfPlayer } from "../islands/trips";
import { isAvailable } from "../store/availability";
import { markChanged } from "../store/changes";
import { bridges, type Bridge } from "../tables";
import { obstacleTo } from "./neighbours";
import { tellBothSides } from "./notices";
import { bridgesOf, findBridge, isReopenable, nextAttemptAt } from "./queries";
import { refuse } from "./refusals";

/** Any member may open a site. It opens the corridor to the members of both islands. */
export const openSite = skyCommand("open_site", async (turn, { island: id, player: name = "" }) => {
  const { tx, now, player, sky } = turn;
  const { island: own } = await requireRole(tx, player, "MEMBER");
  const other = id ? await findIsland(tx, id) : await islandOfPlayer(tx, name);
  if (other?.status === "building") throw refuseAboutIsland("sky_not_ready");
  if (other?.status !== "ready") throw refuseAboutIsland("sky_unknown_island");
  const obstacle = await obstacleTo(tx, own, other, sky.settings, now);
  if (obstacle) throw refuse(obstacle.code, obstacle.until && secondsUntil(obstacle.until, now));

  const [site] = await tx
    .insert(bridges)
    .values({ fromId: own.id, toId: other.id, openedBy: player, openedAt: now })
    .returning();
  if (!site) throw new Error("The site was not stored.");
  await markChanged(tx, { bridges: [site.id], islands: [own.id, other.id] });
  await tellBothSides(turn, site, "sky_site_opened", player);
  return { bridge: site.id };
});

async function requireBridge({ tx }: SkyTurn, island: number, id: number): Promise<Bridge> {
  const bridge = await findBridge(tx, id);
  if (!bridge || bridge.status === "closed") throw refuse("sky_unknown_bridge");
  if (bridge.fromId !== island && bridge.toId !== island) throw refuse("sky_not_your_bridge");
  return bridge;
}

async function requireSite(turn: SkyTurn, island: number, id: number): Promise<Bridge> {
  const bridge = await requireBridge(turn, island, id);
  if (bridge.status === "validated") throw refuse("sky_already_validated");
  return bridge;
}

/** The leaders of either island may, and so may whoever opened it. What was built stays. */
export const cancelSite = skyCommand("cancel_site", async (turn, input) => {
  const { tx, now, player } = turn;
  const { island, role } = await requireRole(tx, player, "MEMBER");
  const site = await requireSite(turn, island.id, input.bridge);
  if (role === "MEMBER" && site.openedBy !== player) throw refuseAboutIsland("sky_leaders_only");
  await tx
    .update(bridges)
    .set({ status: "closed", closedAt: now, closedByIsland: island.id })
    .where(eq(bridges.id, site.id));
  await markChanged(tx, { bridges: [site.id], islands: [site.fromId, site.toId] });
  await tellBothSides(turn, site, "sky_site_cancelled", player);
  return { bridge: site.id };
});

/**
 * Raiders can litter a deck without cutting it, and peace would then protect the litter too. So the
 * leaders of either island may make such a bridge a site again.
 */
export const reopenSite = skyCommand("reopen_site", async (turn, input) => {
  const { tx, player } = turn;
  const { island } = await requireRole(tx, player, "CO_OWNER");
  const bridge = await requireBridge(turn, island.id, input.bridge);
  if (!isReopenable(bridge)) throw refuse("sky_not_reopenable");
  await tx.update(bridges).set({ status: "site", verdict: null }).where(eq(bridges.id, bridge.id));
  await markChanged(tx, { bridges: [bridge.id], islands: [bridge.fromId, bridge.toId] });
  await tellBothSides(turn, bridge, "sky_site_opened", player);
  return { bridge: bridge.id };
});

async function onlySite({ tx }: SkyTurn, island: number): Promise<Bridge> {
  const [site, another] = (await bridgesOf(tx, island)).filter(({ status }) => status === "site");
  if (!site) throw refuse("sky_no_site");
  if (another) throw refuse("sky_several_sites");
  return site;
}

/** Any member of either island may. The verdict comes as a notice, after the game's next save. */
export const askValidation = skyCommand("validate", async (turn, { bridge: id }) => {
  const { tx, now, player, sky } = turn;
  const { island } = await requireRole(tx, player, "MEMBER");
  const site = id ? await requireSite(turn, island.id, id) : await onlySite(turn, island.id);
  const allowedAt = nextAttemptAt(site, sky.settings, now);
  if (allowedAt) throw refuse("sky_attempt_too_soon", secondsUntil(allowedAt, now));
  if (!(await isAvailable(tx))) throw refuseAboutIsland("sky_unavailable");

  const attempt = site.attempt + 1;
  await tx
    .update(bridges)
    .set({ attempt, attemptedAt: now, attemptedBy: player })
    .where(eq(bridges.id, site.id));
  await markChanged(tx, { bridges: [site.id] });
  return { bridge: site.id, attempt };
});
