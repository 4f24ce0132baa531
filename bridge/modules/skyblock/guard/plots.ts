import type { SkyBridge, SkyIsland, SkyRules } from "@/lib/modules/skyblock/protocol";
import { corridorArea, sideFacing, spanArea } from "@/lib/modules/skyblock/world/anchors";
import type { Side } from "@/lib/modules/skyblock/world/anchors";
import { cellArea, zoneArea, type Area } from "@/lib/modules/skyblock/world/grid";
import type { Wanted } from "../state";

/** The part of the site's state that decides who may do what. */
export type Holdings = Pick<Wanted, "rules" | "islands" | "bridges" | "players">;

/** A bridge or a bridge site, seen from one of its two islands. */
export interface Link {
  bridge: SkyBridge;
  side: Side;
  far: Pick<Plot, "zone" | "members">;
  /** From the zone's edge to the far anchor. */
  corridor: Area;
  /** The part of the corridor that is in the island's own cell. */
  approach: Area;
  /** From one anchor to the other. */
  span: Area;
}

/** An island, as the areas that it holds. */
export interface Plot {
  island: SkyIsland;
  zone: Area;
  /** Those who may build there, by UUID. */
  members: string[];
  links: Link[];
}

const overlapOf = (a: Area, b: Area): Area => ({
  minX: Math.max(a.minX, b.minX),
  minZ: Math.max(a.minZ, b.minZ),
  maxX: Math.min(a.maxX, b.maxX),
  maxZ: Math.min(a.maxZ, b.maxZ),
});

function linkOf({ layout, corridorWidth }: SkyRules, bridge: SkyBridge, near: Plot, far: Plot) {
  const [from, to] = [near.island.cell, far.island.cell];
  const side = sideFacing(from, to);
  if (!side) return [];
  const corridor = corridorArea(layout, near.island, to, corridorWidth);
  const approach = overlapOf(corridor, cellArea(layout, from));
  const span = spanArea(layout, from, to, corridorWidth);
  return [{ bridge, side, far, corridor, approach, span }];
}

export function plotsOf({ rules, islands, bridges }: Holdings): Plot[] {
  const plots = new Map<number, Plot>();
  for (const island of islands.values()) {
    const isLivedIn = island.status === "ready" || island.status === "building";
    const members = isLivedIn ? island.members.map(({ uuid }) => uuid).sort() : [];
    const zone = zoneArea(rules.layout, island.cell, island.zoneSide);
    plots.set(island.id, { island, zone, members, links: [] });
  }
  for (const bridge of [...bridges.values()].sort((a, b) => a.id - b.id)) {
    const [from, to] = [plots.get(bridge.from), plots.get(bridge.to)];
    if (!from || !to) continue;
    from.links.push(...linkOf(rules, bridge, from, to));
    to.links.push(...linkOf(rules, bridge, to, from));
  }
  return [...plots.values()];
}

/** An area without so many blocks at each end of a link that leaves by this side. */
export const shortened = (area: Area, side: Side, by: number): Area =>
  side === "west" || side === "east"
    ? { ...area, minX: area.minX + by, maxX: area.maxX - by }
    : { ...area, minZ: area.minZ + by, maxZ: area.maxZ - by };

export const isValidated = ({ bridge }: Link): boolean => bridge.status === "validated";
