import { and, eq, isNull } from "drizzle-orm";
import { parseInput } from "@/module-kit/shared";
import type { Actor, Context, Turn } from "@/module-kit/site";
import { recordDeck } from "../bridges/record-deck";
import { tellMembers } from "../islands/notices";
import { SKYBLOCK_ROUTES, type SkyReport } from "../protocol";
import { markChanged, markTrip } from "../store/changes";
import type { Sky } from "../store/sky";
import { islands, members, trips, type Island } from "../tables";
import type { Realm } from "../world/realms";
import { moveOn } from "./blocked";
import { asHost } from "./host";

// Each of these returns false for a report that is repeated, or that is no longer of any use.

async function update({ tx }: Turn, { id }: Island, values: Partial<Island>): Promise<true> {
  await tx.update(islands).set(values).where(eq(islands.id, id));
  await markChanged(tx, { islands: [id] });
  return true;
}

const awaits = ({ realmsWanted, realmsBuilt }: Island, realm: Realm) =>
  realmsWanted.includes(realm) && !realmsBuilt.includes(realm);

function recordBuilt(turn: Turn, island: Island, realm: Realm) {
  const status = realm === "sky" && island.status === "building" ? "ready" : island.status;
  const realmsBuilt = [...island.realmsBuilt, realm];
  return update(turn, island, { status, realmsBuilt, buildTrouble: null });
}

/**
 * Blocks in the cell of an island that is lived in are its own: the site has forgotten a platform, or
 * staff asked to rebuild one that still stands. They stay, and take the place of the starter blocks.
 */
async function recordBlocked(turn: Turn, sky: Sky, island: Island, realm: Realm, detail: string) {
  if (island.status === "ready") return recordBuilt(turn, island, realm);
  if (island.status !== "building") return false;
  await moveOn(turn, sky, island, detail);
  return true;
}

async function recordAnchored(turn: Turn, island: Island) {
  await tellMembers(turn, { kind: "sky_anchored", island: island.id });
  return update(turn, island, { anchors: "placed" });
}

/** Deleting the row is what frees the cell. */
async function recordCleared({ tx }: Turn, { id }: Island) {
  await tx.delete(islands).where(eq(islands.id, id));
  await markChanged(tx, { islands: [id] });
  return true;
}

async function recordTrip({ tx }: Turn, { trip: id, result }: SkyReport & { type: "trip" }) {
  const [trip] = await tx
    .update(trips)
    .set({ result })
    .where(and(eq(trips.id, id), isNull(trips.result)))
    .returning();
  if (!trip) return false;
  if (result === "done" && trip.setsSpawn && trip.islandId)
    await tx
      .update(members)
      .set({ hasSpawn: true })
      .where(and(eq(members.player, trip.player), eq(members.islandId, trip.islandId)));
  await markTrip(tx, trip.player);
  return true;
}

async function recordReport(turn: Turn, sky: Sky, report: SkyReport): Promise<boolean> {
  if (report.type === "trip") return recordTrip(turn, report);
  if (report.type === "deck") return recordDeck(turn, sky, report);
  const [island] = await turn.tx.select().from(islands).where(eq(islands.id, report.island));
  if (!island) return false;
  if (island.status === "clearing") return report.type === "cleared" && recordCleared(turn, island);
  switch (report.type) {
    case "built":
      return awaits(island, report.realm) && recordBuilt(turn, island, report.realm);
    case "blocked":
      return (
        awaits(island, report.realm) &&
        recordBlocked(turn, sky, island, report.realm, report.detail)
      );
    case "anchored":
      return island.anchors === "wanted" && recordAnchored(turn, island);
    case "cleared":
      return false;
  }
}

export async function reportWork(context: Context, actor: Actor, input: unknown) {
  const { reports } = parseInput(SKYBLOCK_ROUTES.reportSkyblockWork.body, input);
  return asHost(context, actor, async (turn, sky) => {
    let recorded = 0;
    for (const report of reports) if (await recordReport(turn, sky, report)) recorded++;
    return { recorded };
  });
}
