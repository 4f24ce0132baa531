import { eq } from "drizzle-orm";
import { Refusal } from "@/module-kit/shared";
import { requirePlayer, type Tx } from "@/module-kit/site";
import type { Role } from "../protocol";
import { markChanged } from "../store/changes";
import { members } from "../tables";
import { skyCommand, type SkyTurn } from "./command";
import { dropInvitationsBy } from "./invitations";
import { tell, tellMembers } from "./notices";
import { membershipOf } from "./queries";
import { refuse } from "./refusals";
import { outranks, requireRole } from "./roles";
import { cancelTrip } from "./trips";

/** Takes a player off their island. If they own it, the caller must name another owner. */
export async function removeMember(tx: Tx, island: number, player: string): Promise<void> {
  await tx.delete(members).where(eq(members.player, player));
  await dropInvitationsBy(tx, player);
  await cancelTrip(tx, island, player);
  await markChanged(tx, { islands: [island], players: [player] });
}

async function requireOtherMember({ tx, player }: SkyTurn, island: number, nameOrUuid: string) {
  const other = await requirePlayer(tx, nameOrUuid);
  if (other.uuid === player) throw refuse("sky_self");
  const theirs = await membershipOf(tx, other.uuid);
  if (theirs?.island.id !== island) throw refuse("sky_not_a_member");
  return { ...other, role: theirs.role };
}

async function giveRole(tx: Tx, player: string, role: Role): Promise<void> {
  await tx.update(members).set({ role }).where(eq(members.player, player));
}

export const leaveIsland = skyCommand("leave", async (turn, input) => {
  const { island, role } = await requireRole(turn.tx, turn.player, "MEMBER");
  // A dialog that was left open must not take its player off the island that they joined since.
  if (input.island && input.island !== island.id) throw refuse("sky_unknown_island");
  if (role === "OWNER") throw refuse("sky_owner_stays");
  await removeMember(turn.tx, island.id, turn.player);
  await tellMembers(turn, { kind: "sky_left", other: turn.player, island: island.id });
  return { island: island.id };
});

export const kickMember = skyCommand("kick", async (turn, input) => {
  const { island, role } = await requireRole(turn.tx, turn.player, "CO_OWNER");
  const other = await requireOtherMember(turn, island.id, input.player);
  if (!outranks(role, other.role)) throw refuse("sky_outranked");
  await removeMember(turn.tx, island.id, other.uuid);
  await tell(turn, [other.uuid], { kind: "sky_kicked", other: turn.player, island: island.id });
  return { island: island.id, player: other.uuid };
});

export const setRole = skyCommand("set_role", async (turn, { player, role }) => {
  const { island } = await requireRole(turn.tx, turn.player, "OWNER");
  if (role !== "CO_OWNER" && role !== "MEMBER") throw refuse("sky_unknown_role");
  const other = await requireOtherMember(turn, island.id, player);
  if (other.role !== role) {
    await giveRole(turn.tx, other.uuid, role);
    if (role === "MEMBER") await dropInvitationsBy(turn.tx, other.uuid);
    await markChanged(turn.tx, { islands: [island.id] });
    const kind = role === "MEMBER" ? "sky_demoted" : "sky_promoted";
    await tell(turn, [other.uuid], { kind, other: turn.player, island: island.id });
  }
  return { island: island.id, player: other.uuid, role } as const;
});

/** The former owner stays, as a co-owner. */
export const handOver = skyCommand("hand_over", async (turn, input) => {
  const { tx, player } = turn;
  const { island } = await requireRole(tx, player, "OWNER");
  // The server recognises a half-built island by its owner, and would start another with a new chest.
  if (island.status !== "ready") throw refuse("sky_not_ready");
  const heir = await requireOtherMember(turn, island.id, input.player);
  if (heir.frozen) throw new Refusal("counterparty_frozen", "This player cannot own it for now.");
  await giveRole(tx, player, "CO_OWNER");
  await giveRole(tx, heir.uuid, "OWNER");
  await markChanged(tx, { islands: [island.id] });
  await tell(turn, [heir.uuid], { kind: "sky_handed_over", other: player, island: island.id });
  return { island: island.id, player: heir.uuid };
});
