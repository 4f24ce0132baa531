/** What the bridge does in the game. A failed check turns off only the features that rely on it. */
export const GAME_FEATURES = [
  "kills",
  "commands",
  "withdrawals",
  "deposits",
  "rewards",
  "grants",
  "dialogs",
  "data_pack",
] as const;

export type GameFeature = (typeof GAME_FEATURES)[number];
