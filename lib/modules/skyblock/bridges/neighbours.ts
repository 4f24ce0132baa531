import { and, desc, eq, inArray, sql } from "drizzle-orm";
import { addMs, MINUTE_MS } from "@/module-kit/shared";
import type { Db } from "@/module-kit/site";
import type { SkyblockSettings } from "../file";
import { namedIslands } from "../islands/queries";
import { bans, bridges, islands, members, type Island } from "../tables";
import { sideFacing, SIDES } from "../world/anchors";
import type { BridgeRefusal } from "./names";
import { touches } from "./queries";

export interface Obstacle {
  code: BridgeRefusal;
  /** When it goes away by itself, if it does. */
  until?: Date;
}

/** The sites and bridges between two islands, whatever became of them, the newest first. */
export const historyOfPair = (db: Db, one: number, other: number) =>
  db
    .select()
    .from(bridges)
    .where(and(touches(one), touches(other)))
    .orderBy(desc(bridges.id));

async function bansAMember(db: Db, host: Island, guest: Island): Promise<boolean> {
  const crew = db
    .select({ uuid: members.player })
    .from(members)
    .where(eq(members.islandId, guest.id));
  return (await db.$count(bans, and(eq(bans.islandId, host.id), inArray(bans.player, crew)))) > 0;
}

/**
 * Why `own` cannot open a site towards `other`, if it cannot. A site lets strangers build up to an
 * island's anchor, so an island that keeps people out gets none unless it opens one itself.
 */
export async function obstacleTo(
  db: Db,
  own: Island,
  other: Island,
  settings: SkyblockSettings,
  now: Date,
): Promise<Obstacle | undefined> {
  if (own.id === other.id) return { code: "sky_own_island" };
  if (own.anchors !== "placed") return { code: "sky_no_anchors" };
  if (!sideFacing(own, other)) return { code: "sky_not_neighbours" };
  const history = await historyOfPair(db, own.id, other.id);
  if (history.some(({ status }) => status !== "closed")) return { code: "sky_already_joined" };
  if (other.anchors !== "placed") return { code: "sky_other_has_no_anchors" };
  if (!other.isOpen) return { code: "sky_site_closed" };
  if (await bansAMember(db, other, own)) return { code: "sky_site_banned" };

  // An island may correct one slip of its own at once. More would flood its neighbours' inboxes.
  const waits = history.flatMap(({ closedAt, closedByIsland: by }) => {
    const until = closedAt && addMs(closedAt, settings.reopen_wait_minutes * MINUTE_MS);
    return by && until && until > now ? [{ by, until }] : [];
  });
  const wait = waits.find(({ by }) => by === other.id) ?? waits[1];
  return wait && { code: "sky_reopen_too_soon", until: wait.until };
}

/** The islands that touch this one, from the north clockwise, and what prevents a site with each. */
export async function neighboursOf(db: Db, own: Island, settings: SkyblockSettings, now: Date) {
  const isBeside = sql`abs(${islands.column} - ${own.column}) + abs(${islands.row} - ${own.row}) = 1`;
  const found = await namedIslands(db).where(and(isBeside, eq(islands.status, "ready")));
  const neighbours = [];
  for (const side of SIDES) {
    const island = found.find((other) => sideFacing(own, other) === side);
    if (island)
      neighbours.push({ side, island, obstacle: await obstacleTo(db, own, island, settings, now) });
  }
  return neighbours;
}
