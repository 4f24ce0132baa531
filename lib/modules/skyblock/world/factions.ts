export const FACTIONS = ["scarlet", "azure", "emerald", "amber"] as const;
export type Faction = (typeof FACTIONS)[number];

/** The side of each axis on which a faction's quadrant lies. */
export const QUADRANTS = {
  scarlet: { x: -1, z: -1 },
  azure: { x: 1, z: -1 },
  emerald: { x: -1, z: 1 },
  amber: { x: 1, z: 1 },
} as const satisfies Record<Faction, { x: number; z: number }>;

const COLOURS = { scarlet: "red", azure: "blue", emerald: "green", amber: "gold" } as const;

/** A text in a faction's colour, in the game's markup. */
export const inColourOf = (faction: Faction, text: string): string =>
  `<${COLOURS[faction]}>${text}</${COLOURS[faction]}>`;
