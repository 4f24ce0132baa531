import { eq } from "drizzle-orm";
import { foldText, foldedMatcher } from "@/module-kit/shared";
import { playerColumns, players, type Db } from "@/module-kit/site";
import { ownerOfIsland } from "../islands/queries";
import { islands, members } from "../tables";

/** What `islandName` needs, for every island. */
export const loadNameables = (db: Db) =>
  db
    .select({ id: islands.id, name: islands.name, owner: playerColumns })
    .from(islands)
    .innerJoin(players, eq(players.uuid, ownerOfIsland));

/** The island that has this name or this member, or else the first whose name or member is like it. */
export async function searchIsland(db: Db, names: Map<number, string>, text: string) {
  const residents = await db
    .select({ id: members.islandId, name: players.name })
    .from(members)
    .innerJoin(players, eq(players.uuid, members.player))
    .orderBy(players.name);
  const known = [...residents, ...[...names].map(([id, name]) => ({ id, name }))];
  const [wanted, isLike] = [foldText(text), foldedMatcher(text)];
  const exact = known.find(({ name }) => foldText(name) === wanted);
  return (exact ?? known.find(({ name }) => isLike(foldText(name))))?.id;
}
