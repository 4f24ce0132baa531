export type GameRule = {
  /** Its name before 1.21.11. */
  formerly: string;
  initial: boolean | number;
  since?: string;
};

/** By their names from 1.21.11 on. */
export const GAME_RULES = {
  send_command_feedback: { formerly: "sendCommandFeedback", initial: true },
  log_admin_commands: { formerly: "logAdminCommands", initial: true },
  keep_inventory: { formerly: "keepInventory", initial: false },
  pvp: { formerly: "pvp", initial: true, since: "1.21.9" },
  fall_damage: { formerly: "fallDamage", initial: true },
  block_drops: { formerly: "doTileDrops", initial: true },
  mob_drops: { formerly: "doMobLoot", initial: true },
  max_block_modifications: { formerly: "commandModificationBlockLimit", initial: 32_768 },
  max_command_sequence_length: { formerly: "maxCommandChainLength", initial: 65_536 },
  // The simulator keeps these two, but has nothing for them to act on.
  mob_griefing: { formerly: "mobGriefing", initial: true },
  tnt_explodes: { formerly: "tntExplodes", initial: true, since: "1.21.5" },
} satisfies Record<string, GameRule>;

export type RuleName = keyof typeof GAME_RULES;
