import { and, eq, lte } from "drizzle-orm";
import { addMs, Refusal } from "@/module-kit/shared";
import { requirePlayer, type Tx } from "@/module-kit/site";
import { markChanged } from "../store/changes";
import { invitations, members } from "../tables";
import { countApproach, skyCommand, type SkyTurn } from "./command";
import { joinFaction } from "./faction";
import { tell, tellMembers } from "./notices";
import { invitationsTo, isBanned, membershipOf, skyPlayerOf } from "./queries";
import { refuse } from "./refusals";
import { requireRole } from "./roles";

/** Returns false if there was no such invitation. */
export async function dropInvitation(tx: Tx, island: number, player: string): Promise<boolean> {
  const dropped = await tx
    .delete(invitations)
    .where(and(eq(invitations.islandId, island), eq(invitations.player, player)))
    .returning();
  return dropped.length > 0;
}

/** Returns the islands that had invited the player. */
export async function dropInvitationsTo(tx: Tx, player: string): Promise<number[]> {
  const dropped = await tx.delete(invitations).where(eq(invitations.player, player)).returning();
  return dropped.map(({ islandId }) => islandId);
}

/** A leader's invitations end when they stop being one. */
export async function dropInvitationsBy(tx: Tx, leader: string): Promise<void> {
  await tx.delete(invitations).where(eq(invitations.invitedBy, leader));
}

async function requireRoom({ tx, sky }: SkyTurn, island: number): Promise<void> {
  const count = await tx.$count(members, eq(members.islandId, island));
  if (count >= sky.settings.max_members) throw refuse("sky_full");
}

export const invitePlayer = skyCommand("invite", async (turn, input) => {
  const { tx, now, player, sky } = turn;
  const { island } = await requireRole(tx, player, "CO_OWNER");
  const guest = await requirePlayer(tx, input.player);
  if (guest.uuid === player) throw refuse("sky_self");
  if (guest.frozen) throw new Refusal("counterparty_frozen", "This player cannot join for now.");
  const theirs = await membershipOf(tx, guest.uuid);
  if (theirs)
    throw refuse(theirs.island.id === island.id ? "sky_already_member" : "sky_other_has_island");
  const { faction } = await skyPlayerOf(tx, guest.uuid);
  if (faction && faction !== island.faction) throw refuse("sky_other_faction");
  if (await isBanned(tx, island.id, guest.uuid)) throw refuse("sky_guest_banned");
  await requireRoom(turn, island.id);

  await tx.delete(invitations).where(lte(invitations.expiresAt, now));
  const expiresAt = addMs(now, sky.settings.invitation_seconds * 1000);
  const added = await tx
    .insert(invitations)
    .values({ islandId: island.id, player: guest.uuid, invitedBy: player, expiresAt })
    .onConflictDoNothing()
    .returning();
  if (added.length === 0) throw refuse("sky_already_invited");
  await countApproach(turn);
  await markChanged(tx, { islands: [island.id] });
  await tell(turn, [guest.uuid], { kind: "sky_invited", other: player, island: island.id });
  return { island: island.id, player: guest.uuid, expiresAt: expiresAt.toISOString() };
});

export const cancelInvitation = skyCommand("cancel_invitation", async ({ tx, player }, input) => {
  const { island } = await requireRole(tx, player, "CO_OWNER");
  const { uuid } = await requirePlayer(tx, input.player);
  if (!(await dropInvitation(tx, island.id, uuid))) throw refuse("sky_no_invitation");
  await markChanged(tx, { islands: [island.id], players: [uuid] });
  return { island: island.id, player: uuid };
});

async function requireInvitation({ tx, player, now }: SkyTurn, id: number | undefined) {
  const open = await invitationsTo(tx, player, now);
  const invitation = open.find(({ island }) => id === undefined || island.id === id);
  if (!invitation) throw refuse("sky_no_invitation");
  return invitation;
}

export const acceptInvitation = skyCommand("accept", async (turn, input) => {
  const { tx, now, player } = turn;
  if (await membershipOf(tx, player)) throw refuse("sky_has_island");
  const { island } = await requireInvitation(turn, input.island);
  const own = await skyPlayerOf(tx, player);
  // A faction is for good, so accepting an invitation never chooses one by itself.
  const faction = own.faction ?? input.faction;
  if (!faction) throw refuse("sky_no_faction");
  if (faction !== island.faction) throw refuse("sky_other_faction");
  await requireRoom(turn, island.id);

  if (!own.faction) await joinFaction(turn, faction);
  await tx
    .insert(members)
    .values({ player, islandId: island.id, faction, role: "MEMBER", joinedAt: now });
  await markChanged(tx, { islands: await dropInvitationsTo(tx, player) });
  await tellMembers(turn, { kind: "sky_joined", other: player, island: island.id });
  return { island: island.id };
});

export const declineInvitation = skyCommand(
  "decline",
  async (turn, input) => {
    const { island, invitedBy } = await requireInvitation(turn, input.island);
    await dropInvitation(turn.tx, island.id, turn.player);
    await markChanged(turn.tx, { islands: [island.id] });
    await tell(turn, [invitedBy], { kind: "sky_declined", other: turn.player, island: island.id });
    return { island: island.id };
  },
  { isOpenToFrozen: true },
);
