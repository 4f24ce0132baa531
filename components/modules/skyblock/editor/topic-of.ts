import type { SettingKey } from "./use-settings";

/** Where each setting is edited. A new setting does not type-check until it has a place here. */
export const TOPIC_OF = {
  values: "levels",
  unlisted_value: "levels",
  slab_share: "levels",
  stairs_share: "levels",
  wall_share: "levels",
  fence_share: "levels",
  max_level: "levels",
  level_points: "levels",
  level_exponent: "levels",
  first_zone: "levels",
  last_zone: "levels",
  island_levels_per_faction_level: "levels",
  max_faction_level: "levels",

  max_members: "islands",
  invitation_seconds: "islands",
  creation_wait_minutes: "islands",
  chest: "islands",
  nether: "islands",
  end: "islands",
  spared: "islands",
  void_y: "islands",
  scan_wait_seconds: "islands",
  save_seconds: "islands",
  cell_side: "islands",
  gap: "islands",
  surface_y: "islands",

  anchor_level: "bridges",
  corridor_width: "bridges",
  deck_width: "bridges",
  deck_reach: "bridges",
  validation_wait_seconds: "bridges",
  reopen_wait_minutes: "bridges",

  season_days: "seasons",
  season_warning_hours: "seasons",
  bonus_percent: "seasons",
  extra_bonus_percent: "seasons",
  max_bonus_percent: "seasons",
  bonus_per_minute: "seasons",
  bonus_pay_minutes: "seasons",
  products: "seasons",

  quests_per_day: "quests",
  least_quest_credits: "quests",
  most_quest_credits: "quests",
  quests: "quests",

  milestones: "milestones",

  starting_coins: "coins",
  coins_with_cash_outs: "coins",

  ranking_size: "rankings",
  ranking_minutes: "rankings",
  ranking_weights: "rankings",

  war_minutes: "war",
  war_breaks_bridges: "war",

  sidebar: "display",
  action_bar: "display",
} as const satisfies Record<SettingKey, string>;

export type Topic = (typeof TOPIC_OF)[SettingKey];
