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

const GUARDED = ["withdrawals", "deposits", "rewards"] as const;

/** The checks that the running bridge makes, each with the features that rely on it. */
export const GAME_CHECKS = {
  roster: GAME_FEATURES,
  objectives: GAME_FEATURES,
  scores: GAME_FEATURES,
  longest_request: ["commands", "withdrawals", "rewards", "dialogs"],
  parse_errors: ["withdrawals", "rewards"],
  conditions: ["withdrawals", "rewards"],
  execute_run: ["kills", "commands", ...GUARDED, "dialogs"],
  score_list: ["kills", "commands"],
  kill_criteria: ["kills"],
  triggers: ["commands", "dialogs"],
  counter: GUARDED,
  guard_runs_once: GUARDED,
  guard_closes: GUARDED,
  guard_sees_failure: GUARDED,
  storage: ["grants", "data_pack"],
  grant_queue: ["grants"],
  long_reply: ["kills", "commands"],
  entity_data: ["kills", "deposits"],
  item_components: ["withdrawals"],
  item_predicates: ["deposits"],
  chat: ["commands"],
  dialogs: ["dialogs"],
  data_pack_commands: ["data_pack"],
} as const satisfies Record<string, readonly GameFeature[]>;

export type GameCheckId = keyof typeof GAME_CHECKS;
