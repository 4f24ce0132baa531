import { asc, desc, eq, inArray } from "drizzle-orm";
import { foldedMatcher, foldText, groupBy } from "@/module-kit/shared";
import { playerColumns, players, type Db } from "@/module-kit/site";
import { ownerOfIsland } from "../islands/queries";
import { ROLES } from "../protocol";
import { islands, members } from "../tables";

export const ISLAND_FILTERS = ["trouble", "building", "kept", "clearing"] as const;

interface Filter {
  /** An island's number, or part of its name or of a member's. */
  q: string;
  only?: (typeof ISLAND_FILTERS)[number] | undefined;
}

const { id, name, faction, status, column, row, level, anchors, formerMembers } = islands;
const { scanRequest, scanAnswered, scanTrouble, buildTrouble, savedAt } = islands;

/** The newest first. */
const listIslands = (db: Db) =>
  db
    .select({
      ...{ id, name, faction, status, column, row, level, anchors, formerMembers },
      ...{ scanRequest, scanAnswered, scanTrouble, buildTrouble, savedAt, owner: playerColumns },
    })
    .from(islands)
    .innerJoin(players, eq(players.uuid, ownerOfIsland))
    .orderBy(desc(islands.id));

/** A removed island is listed with its former members. */
export async function searchIslands(db: Db, { q, only }: Filter) {
  const all = await listIslands(db);
  const formerIds = all.flatMap(({ formerMembers }) => formerMembers ?? []).map(({ uuid }) => uuid);
  const [present, former] = await Promise.all([
    db
      .select({ ...playerColumns, role: members.role, islandId: members.islandId })
      .from(members)
      .innerJoin(players, eq(players.uuid, members.player))
      .orderBy(asc(members.joinedAt)),
    db.select(playerColumns).from(players).where(inArray(players.uuid, formerIds)),
  ]);
  const crews = groupBy(present, ({ islandId }) => islandId);
  const formerById = new Map(former.map((player) => [player.uuid, player]));
  const matches = foldedMatcher(q);
  return all
    .filter(
      ({ status, scanTrouble, buildTrouble }) =>
        !only || (only === "trouble" ? Boolean(scanTrouble ?? buildTrouble) : status === only),
    )
    .map((island) => {
      const formerCrew = (island.formerMembers ?? []).flatMap(({ uuid, role }) => {
        const player = formerById.get(uuid);
        return player ? { ...player, role } : [];
      });
      const crew = (crews.get(island.id) ?? formerCrew).toSorted(
        (a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role),
      );
      return { ...island, owner: crew[0] ?? island.owner, members: crew };
    })
    .filter(({ id, name, owner, members: crew }) => {
      if (/^#\d+$/.test(q)) return q === `#${id}`;
      const texts = [name ?? "", ...[owner, ...crew].flatMap((one) => [one.name, one.handle])];
      return q === String(id) || texts.some((text) => matches(foldText(text)));
    });
}

export type StaffIsland = Awaited<ReturnType<typeof searchIslands>>[number];
