/** Bukkit's names for the dimensions. */
export const ENVIRONMENTS = ["NORMAL", "NETHER", "THE_END", "CUSTOM"] as const;
export type Environment = (typeof ENVIRONMENTS)[number];

export const GAME_MODES = ["SURVIVAL", "CREATIVE", "ADVENTURE", "SPECTATOR"] as const;
export type GameMode = (typeof GAME_MODES)[number];
