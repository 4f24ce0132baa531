import { ne } from "drizzle-orm";
import type { Db } from "@/module-kit/site";
import { loadSky } from "../store/sky";
import { bridges, islands } from "../tables";
import { cellArea } from "../world/grid";
import { gapBetween, sheetsOf, type Piece } from "./sheets";

const loadIslands = (db: Db) => {
  const { id, faction, column, row, status, level, zoneSide, pictureHash } = islands;
  return db
    .select({ id, faction, column, row, status, level, zoneSide, pictureHash })
    .from(islands)
    .where(ne(status, "clearing"))
    .orderBy(id);
};

const loadBridges = (db: Db) => {
  const { id, fromId, toId, status, verdict, pictureHash } = bridges;
  return db
    .select({ id, fromId, toId, status, verdict, pictureHash })
    .from(bridges)
    .where(ne(status, "closed"))
    .orderBy(id);
};

/** Where everything is on the map. */
export async function loadPlan(db: Db, now: Date) {
  const [sky, placed, links] = await Promise.all([
    loadSky(db, now),
    loadIslands(db),
    loadBridges(db),
  ]);
  const { layout } = sky;
  const byId = new Map(placed.map((island) => [island.id, island]));
  const spans = links.flatMap((bridge) => {
    const [from, to] = [byId.get(bridge.fromId), byId.get(bridge.toId)];
    return from && to ? { ...bridge, from, to } : [];
  });
  const pieces = [
    ...placed.map((one) => ({ ...one, kind: "island" as const, area: cellArea(layout, one) })),
    ...spans.map((one) => ({
      ...one,
      kind: "bridge" as const,
      area: gapBetween(layout, one.from, one.to),
    })),
  ].flatMap(({ kind, id, pictureHash, area }): Piece[] =>
    pictureHash ? [{ kind, id, pictureHash, area }] : [],
  );
  return { sky, islands: placed, bridges: spans, sheets: sheetsOf(layout, pieces) };
}

export type Plan = Awaited<ReturnType<typeof loadPlan>>;
