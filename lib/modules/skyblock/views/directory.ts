// The long lists of the pages. Each gives one page, whatever the number of islands or players.
import { and, asc, desc, eq, inArray, sql } from "drizzle-orm";
import { foldedMatcher, foldText } from "@/module-kit/shared";
import { playerColumns, players, type Db } from "@/module-kit/site";
import { ownerOfIsland } from "../islands/queries";
import { islands, members, skyPlayers } from "../tables";
import type { Faction } from "../world/factions";

const ISLANDS_PER_PAGE = 12;
const MEMBERS_PER_PAGE = 48;

const BEST_FIRST = [desc(islands.level), desc(islands.points), asc(islands.id)];

/** A page beyond the end of the list gives the last one. */
function pageOf(total: number, size: number, asked: number) {
  const pages = Math.max(1, Math.ceil(total / size));
  const page = Math.min(asked, pages);
  return { page, pages, offset: (page - 1) * size };
}

function selectCards(db: Db) {
  const { id, name, faction, level, pictureHash } = islands;
  const memberCount = db.$count(members, eq(members.islandId, id));
  return db
    .select({ id, name, faction, level, pictureHash, memberCount, owner: playerColumns })
    .from(islands)
    .innerJoin(players, eq(players.uuid, ownerOfIsland));
}

export type IslandCard = Awaited<ReturnType<typeof selectCards>>[number];

interface IslandFilter {
  faction?: Faction | undefined;
  /** Matches an island's name, or that of any of its members. */
  q: string;
  page: number;
}

export async function browseIslands(db: Db, { faction, q, page: asked }: IslandFilter) {
  const words = sql<string>`concat_ws(' ', ${islands.name}, string_agg(${players.name}, ' '))`;
  const all = await db
    .select({ id: islands.id, words })
    .from(islands)
    .innerJoin(members, eq(members.islandId, islands.id))
    .innerJoin(players, eq(players.uuid, members.player))
    .where(faction && eq(islands.faction, faction))
    .groupBy(islands.id)
    .orderBy(...BEST_FIRST);
  const matches = foldedMatcher(q);
  const ids = all.filter((island) => matches(foldText(island.words))).map(({ id }) => id);
  const { offset, ...place } = pageOf(ids.length, ISLANDS_PER_PAGE, asked);
  const shown = await selectCards(db)
    .where(inArray(islands.id, ids.slice(offset, offset + ISLANDS_PER_PAGE)))
    .orderBy(...BEST_FIRST);
  return { shown, ...place };
}

/** The islands that are shown off to newcomers. Like the news, they leave out private players. */
export const showcaseIslands = (db: Db, count: number, faction?: Faction) =>
  selectCards(db)
    .where(
      and(
        eq(islands.status, "ready"),
        eq(players.private, false),
        faction && eq(islands.faction, faction),
      ),
    )
    .orderBy(...BEST_FIRST)
    .limit(count);

export async function browseMembers(db: Db, faction: Faction, asked: number) {
  const isOfFaction = eq(skyPlayers.faction, faction);
  const total = await db.$count(skyPlayers, isOfFaction);
  const { offset, ...place } = pageOf(total, MEMBERS_PER_PAGE, asked);
  const shown = await db
    .select({ ...playerColumns, islandId: members.islandId })
    .from(skyPlayers)
    .innerJoin(players, eq(players.uuid, skyPlayers.player))
    .leftJoin(members, eq(members.player, skyPlayers.player))
    .where(isOfFaction)
    .orderBy(sql`lower(${players.name}) collate "C"`, asc(players.uuid))
    .limit(MEMBERS_PER_PAGE)
    .offset(offset);
  return { shown, ...place };
}
