import { and, eq } from "drizzle-orm";
import { requirePlayer } from "@/module-kit/site";
import { markChanged } from "../store/changes";
import { bans } from "../tables";
import { countApproach, skyCommand } from "./command";
import { dropInvitation } from "./invitations";
import { tell } from "./notices";
import { isBanned, membershipOf } from "./queries";
import { refuse } from "./refusals";
import { outranks, requireRole } from "./roles";
import { cancelTrip } from "./trips";

/** Every ban is written into the game. An island that needs more can close its doors. */
const MAX_BANS = 100;

export const banPlayer = skyCommand("ban", async (turn, input) => {
  const { tx, now, player } = turn;
  const { island, role } = await requireRole(tx, player, "CO_OWNER");
  const { uuid } = await requirePlayer(tx, input.player);
  if (uuid === player) throw refuse("sky_self");
  const theirs = await membershipOf(tx, uuid);
  if (theirs?.island.id === island.id)
    throw refuse(outranks(role, theirs.role) ? "sky_ban_member" : "sky_outranked");
  if (await isBanned(tx, island.id, uuid)) throw refuse("sky_already_banned");
  if ((await tx.$count(bans, eq(bans.islandId, island.id))) >= MAX_BANS)
    throw refuse("sky_too_many_bans");

  await countApproach(turn);
  await tx.insert(bans).values({ islandId: island.id, player: uuid, bannedAt: now });
  await dropInvitation(tx, island.id, uuid);
  await cancelTrip(tx, island.id, uuid);
  await markChanged(tx, { islands: [island.id] });
  await tell(turn, [uuid], { kind: "sky_banned", other: player, island: island.id });
  return { island: island.id, player: uuid };
});

export const unbanPlayer = skyCommand("unban", async (turn, input) => {
  const { tx, player } = turn;
  const { island } = await requireRole(tx, player, "CO_OWNER");
  const { uuid } = await requirePlayer(tx, input.player);
  const lifted = await tx
    .delete(bans)
    .where(and(eq(bans.islandId, island.id), eq(bans.player, uuid)))
    .returning();
  if (lifted.length === 0) throw refuse("sky_not_banned");
  await markChanged(tx, { islands: [island.id] });
  await tell(turn, [uuid], { kind: "sky_unbanned", other: player, island: island.id });
  return { island: island.id, player: uuid };
});
