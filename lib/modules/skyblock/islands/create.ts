import { eq } from "drizzle-orm";
import { addMs, MINUTE_MS } from "@/module-kit/shared";
import type { Turn } from "@/module-kit/site";
import { zoneSideOf } from "../scoring/curve";
import { markChanged } from "../store/changes";
import type { Sky } from "../store/sky";
import { islands, members, skyPlayers, skyWorld, type Island } from "../tables";
import { cellAtRank } from "../world/grid";
import { skyCommand } from "./command";
import { dropInvitationsTo } from "./invitations";
import { membershipOf, skyPlayerOf } from "./queries";
import { refuse, secondsUntil } from "./refusals";
import { startTrip } from "./trips";

type Founding = Pick<Island, "faction" | "founder" | "hasChest">;

/** Adds an island, with no member yet, in the first free cell of its quadrant. */
export async function placeIsland(
  { tx, now }: Turn,
  sky: Sky,
  founding: Founding,
): Promise<Island> {
  const taken = await tx
    .select({ rank: islands.rank })
    .from(islands)
    .where(eq(islands.faction, founding.faction));
  const ranks = new Set(taken.map(({ rank }) => rank));
  let rank = 0;
  while (ranks.has(rank)) rank++;

  if (!sky.isLayoutFrozen) await tx.update(skyWorld).set({ layout: sky.layout });
  const zoneSide = zoneSideOf(1, sky.settings, sky.layout);
  const [island] = await tx
    .insert(islands)
    .values({ ...founding, rank, ...cellAtRank(founding.faction, rank), zoneSide, createdAt: now })
    .returning();
  if (!island) throw new Error("The island was not stored.");
  return island;
}

/** When a player may create their next island. Null if they may now. */
export function nextCreationAt(sky: Sky, lastCreatedAt: Date | null, now: Date): Date | null {
  const at = lastCreatedAt && addMs(lastCreatedAt, sky.settings.creation_wait_minutes * MINUTE_MS);
  return at && at > now ? at : null;
}

/** The player is taken there as soon as it is built. */
export const createIsland = skyCommand("create", async (turn) => {
  const { tx, now, player, sky } = turn;
  const { faction, hasHadChest, lastCreatedAt } = await skyPlayerOf(tx, player);
  if (!faction) throw refuse("sky_no_faction");
  if (await membershipOf(tx, player)) throw refuse("sky_has_island");
  const allowedAt = nextCreationAt(sky, lastCreatedAt, now);
  if (allowedAt) throw refuse("sky_too_soon", secondsUntil(allowedAt, now));

  const island = await placeIsland(turn, sky, { faction, founder: player, hasChest: !hasHadChest });
  await tx
    .insert(members)
    .values({ player, islandId: island.id, faction, role: "OWNER", joinedAt: now });
  await tx
    .update(skyPlayers)
    .set({ hasHadChest: true, lastCreatedAt: now })
    .where(eq(skyPlayers.player, player));
  await markChanged(tx, { islands: [island.id, ...(await dropInvitationsTo(tx, player))] });
  const { trip } = await startTrip(turn, { island, realm: "sky", setsSpawn: true });
  return { island: island.id, hasChest: island.hasChest, trip };
});
