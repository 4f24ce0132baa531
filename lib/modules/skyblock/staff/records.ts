import { and, eq, inArray, isNull } from "drizzle-orm";
import { z } from "zod";
import { requirePlayer, requireRight, type Tx, type Turn } from "@/module-kit/site";
import { endIsland } from "../islands/end-island";
import { dropInvitationsTo } from "../islands/invitations";
import { tell } from "../islands/notices";
import { refuse } from "../islands/refusals";
import { rescore } from "../levels/rescore";
import { ROLES } from "../protocol";
import { markChanged } from "../store/changes";
import { bans, islands, members, skyPlayers, type Island } from "../tables";
import { DECISIONS, islandDecision, onIsland, refuseStaff } from "./decision";

/** The island's blocks stay, protected, and its cell is given to nobody else. */
export async function removeRecord(turn: Turn, island: Island): Promise<void> {
  const freed = await endIsland(turn, island, "kept");
  await tell(turn, freed, { kind: "sky_removed", island: island.id });
}

export const removeIsland = islandDecision("remove", onIsland, async (turn, island) => {
  await removeRecord(turn, island);
  return {};
});

const formerOwnerOf = ({ formerMembers }: Island): string | undefined =>
  formerMembers?.find(({ role }) => role === "OWNER")?.uuid;

/** The server then empties the cell. Nothing can bring the blocks back. */
export const clearIsland = islandDecision(
  "clear",
  onIsland.extend({ confirmation: z.string().max(64) }),
  async (turn, island, { confirmation }) => {
    if (confirmation !== String(island.id)) throw refuse("sky_not_confirmed");
    await endIsland(turn, island, "clearing");
    return { player: formerOwnerOf(island) };
  },
);

/** Those of these players who are in the island's faction, and on no island. */
async function freeAmong(tx: Tx, { faction }: Island, players: string[]): Promise<string[]> {
  const free = await tx
    .select({ player: skyPlayers.player })
    .from(skyPlayers)
    .leftJoin(members, eq(members.player, skyPlayers.player))
    .where(
      and(
        inArray(skyPlayers.player, players),
        eq(skyPlayers.faction, faction),
        isNull(members.player),
      ),
    );
  return free.map(({ player }) => player);
}

/** Former members come back with their roles, if they are still free and as far as there is room. */
export const restoreIsland = islandDecision(
  "restore",
  onIsland.extend({ owner: z.string().min(1).max(64) }),
  async (turn, island, input) => {
    const { tx, now, sky } = turn;
    const { id, faction } = island;
    const { uuid: owner } = await requirePlayer(tx, input.owner);
    await requireRight(turn, DECISIONS.restore.right, [owner]);
    const others = (island.formerMembers ?? [])
      .filter(({ uuid }) => uuid !== owner)
      .sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role))
      .map(
        ({ uuid, role }) => ({ player: uuid, role: role === "OWNER" ? "CO_OWNER" : role }) as const,
      );
    const free = await freeAmong(tx, island, [owner, ...others.map(({ player }) => player)]);
    if (!free.includes(owner)) throw refuseStaff("sky_owner_unfit");
    const back = [{ player: owner, role: "OWNER" } as const, ...others]
      .filter(({ player }) => free.includes(player))
      .slice(0, sky.settings.max_members);

    // A cell that was found to hold blocks already needs no starter island.
    const isUnbuilt = !island.realmsBuilt.includes("sky");
    // Only a ready island can have asked for a scan. If it is unbuilt, it awaits a rebuild.
    const isNew = isUnbuilt && !island.buildTrouble && island.scanRequest === 0;
    const restored = {
      status: isNew ? "building" : "ready",
      realmsBuilt:
        isUnbuilt && island.buildTrouble ? ["sky", ...island.realmsBuilt] : island.realmsBuilt,
      ...{ endedAt: null, formerMembers: null, buildTrouble: null },
    } satisfies Partial<Island>;
    await tx.update(islands).set(restored).where(eq(islands.id, id));
    await tx
      .insert(members)
      .values(back.map((one) => ({ ...one, islandId: id, faction, joinedAt: now })));
    await tx.delete(bans).where(and(eq(bans.islandId, id), eq(bans.player, owner)));

    const players = back.map(({ player }) => player);
    const changed = [id];
    for (const player of players) changed.push(...(await dropInvitationsTo(tx, player)));
    await markChanged(tx, { islands: changed, players });
    await tell(turn, players, { kind: "sky_restored", island: id });
    // The settings may have changed while it was away.
    await rescore(turn, sky, [{ ...island, ...restored }]);
    return { player: owner };
  },
);
