import { and, desc, eq, inArray, ne, or, type SQL } from "drizzle-orm";
import { addMs, distinct } from "@/module-kit/shared";
import type { Db } from "@/module-kit/site";
import type { SkyblockSettings } from "../file";
import { namedIslands, type NamedIsland } from "../islands/queries";
import { MAX_INT } from "../protocol";
import { bridges, islands, type Bridge } from "../tables";
import type { Faction } from "../world/factions";

export type JoinedBridge = Bridge & { from: NamedIsland; to: NamedIsland };

export const touches = (island: number) => or(eq(bridges.fromId, island), eq(bridges.toId, island));

async function joined(db: Db, where: SQL | undefined): Promise<JoinedBridge[]> {
  const found = await db.select().from(bridges).where(where).orderBy(desc(bridges.id));
  const ids = distinct(found.flatMap(({ fromId, toId }) => [fromId, toId]));
  const ends = ids.length > 0 ? await namedIslands(db).where(inArray(islands.id, ids)) : [];
  const byId = new Map(ends.map((island) => [island.id, island]));
  return found.flatMap((bridge) => {
    const [from, to] = [byId.get(bridge.fromId), byId.get(bridge.toId)];
    return from && to ? [{ ...bridge, from, to }] : [];
  });
}

const isOpen = ne(bridges.status, "closed");

/** A bridge in any status. */
export const findBridge = async (db: Db, id: number): Promise<JoinedBridge | undefined> =>
  id > MAX_INT ? undefined : (await joined(db, eq(bridges.id, id)))[0];

/** An island's sites and validated bridges, the newest first. */
export const bridgesOf = (db: Db, island: number) => joined(db, and(touches(island), isOpen));

/** The sites and validated bridges that have an end in a faction's quadrant, the newest first. */
export function bridgesOfFaction(db: Db, faction: Faction) {
  const own = db.select({ id: islands.id }).from(islands).where(eq(islands.faction, faction));
  return joined(db, and(or(inArray(bridges.fromId, own), inArray(bridges.toId, own)), isOpen));
}

export const otherEnd = ({ from, to }: JoinedBridge, island: number): NamedIsland =>
  from.id === island ? to : from;

export const isBeingJudged = (bridge: Bridge): boolean => bridge.attempt > bridge.attemptAnswered;

export const isReopenable = ({ status, hasSeenWar }: Bridge): boolean =>
  status === "validated" && hasSeenWar;

/** When validation may next be asked for. Null if it may now. */
export function nextAttemptAt(
  { attemptedAt }: Pick<Bridge, "attemptedAt">,
  settings: SkyblockSettings,
  now: Date,
): Date | null {
  const at = attemptedAt && addMs(attemptedAt, settings.validation_wait_seconds * 1000);
  return at && at > now ? at : null;
}
