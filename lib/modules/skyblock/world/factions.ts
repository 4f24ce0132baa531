export const FACTIONS = ["scarlet", "azure", "emerald", "amber"] as const;
export type Faction = (typeof FACTIONS)[number];

/** The side of each axis on which a faction's quadrant lies. */
export const QUADRANTS = {
  scarlet: { x: -1, z: -1 },
  azure: { x: 1, z: -1 },
  emerald: { x: -1, z: 1 },
  amber: { x: 1, z: 1 },
} as const satisfies Record<Faction, { x: number; z: number }>;
