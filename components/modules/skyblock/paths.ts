import type { Faction } from "@/lib/modules/skyblock/world/factions";

export const factionPath = (faction: Faction): string => `/skyblock/factions/${faction}`;

export const islandPath = (id: number): string => `/skyblock/islands/${id}`;

export const bridgePath = (id: number): string => `/skyblock/bridges/${id}`;

export const mapPath = (subject: "island" | "bridge", id: number): string =>
  `/skyblock/map?${subject}=${id}`;

/** The staff's page, searching for a player's name or for `#` and an island's id. */
export const staffSearchPath = (search: string): string =>
  `/staff/skyblock?q=${encodeURIComponent(search)}`;
