import { eq } from "drizzle-orm";
import { z } from "zod";
import { reasonField, uuidField } from "@/module-kit/shared";
import { audit, lockPlayers, notify, requireRight, staffCommandOf } from "@/module-kit/site";
import type { Db } from "@/module-kit/site";
import { dropInvitationsTo } from "../islands/invitations";
import { removeMember } from "../islands/members";
import { tell, tellMembers } from "../islands/notices";
import { membershipOf, membersOf, skyPlayerOf } from "../islands/queries";
import { markChanged } from "../store/changes";
import { lockSky } from "../store/sky";
import { members, skyPlayers } from "../tables";
import { FACTIONS } from "../world/factions";
import { refuseStaff } from "./decision";
import { removeRecord } from "./records";

export const MOVE_RIGHT = "take";

/** An island cannot leave its quadrant, so one of these happens to that of a player who is moved. */
const FATES = ["none", "leave", "hand_over", "remove"] as const;
export type Fate = (typeof FATES)[number];

/** What a move would do. The heir is the co-owner, or else the member, who joined first. */
export async function planMove(db: Db, player: string) {
  const { faction } = await skyPlayerOf(db, player);
  const { island, role } = (await membershipOf(db, player)) ?? {};
  const crew = island ? await membersOf(db, island.id) : [];
  // As when an owner hands it over, the island must be built and its heir must not be frozen.
  const isHeritable = role === "OWNER" && island?.status === "ready";
  const heir = isHeritable ? crew.find((one) => one.uuid !== player && !one.frozen) : undefined;
  const ofOwner: Fate[] = heir ? ["hand_over", "remove"] : ["remove"];
  const fates: Fate[] = role === "OWNER" ? ofOwner : [role ? "leave" : "none"];
  const concerned = role === "OWNER" ? crew.map(({ uuid }) => uuid) : [player];
  return { faction, island, role, heir, fates, concerned };
}

/** The caller must name the island's fate, so that nobody loses one through a page that is out of date. */
export const movePlayer = staffCommandOf("skyblock", {
  name: "skyblock-staff-move",
  input: z.object({
    player: uuidField,
    faction: z.enum(FACTIONS),
    fate: z.enum(FATES),
    reason: reasonField,
  }),
  async run(turn, { player, faction, fate, reason }) {
    const { tx, now } = turn;
    await lockPlayers(tx, [player]);
    await lockSky(turn);
    const { faction: from, island, heir, fates, concerned } = await planMove(tx, player);
    await requireRight(turn, MOVE_RIGHT, concerned);
    if (!from) throw refuseStaff("sky_player_has_no_faction");
    if (from === faction) throw refuseStaff("sky_same_faction");
    if (!fates.includes(fate)) throw refuseStaff("sky_fate_changed");

    if (island && fate === "remove") await removeRecord(turn, island);
    else if (island) {
      await removeMember(tx, island.id, player);
      await tellMembers(turn, { kind: "sky_left", other: player, island: island.id });
      if (heir) {
        await tx.update(members).set({ role: "OWNER" }).where(eq(members.player, heir.uuid));
        await tell(turn, [heir.uuid], {
          kind: "sky_handed_over",
          other: player,
          island: island.id,
        });
      }
    }
    await tx
      .update(skyPlayers)
      .set({ faction, joinedAt: now })
      .where(eq(skyPlayers.player, player));
    await markChanged(tx, { islands: await dropInvitationsTo(tx, player), players: [player] });
    await notify(turn, [{ player, kind: "sky_moved" }]);
    const detail = { from, to: faction, fate, island: String(island?.id ?? "") };
    await audit(turn, { action: "sky_move", reason, player, detail });
    return { faction };
  },
});
