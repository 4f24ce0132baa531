// The kinds of work that quests ask for and that seasons favour.

/** In the order in which they rotate. */
export const SPECIALISATIONS = [
  "farming",
  "mining",
  "ranching",
  "exploration",
  "forestry",
] as const;
export type Specialisation = (typeof SPECIALISATIONS)[number];

export const QUEST_TYPES = ["break", "harvest", "craft", "kill", "fish", "breed"] as const;
export type QuestType = (typeof QUEST_TYPES)[number];

/** Work that counts. Whatever was placed, unripe or spawned has already been left out. */
export interface Deed {
  player: string;
  at: Date;
  type: QuestType;
  /** The full id of the block, item or mob. The game counts `fish` and `breed` without one. */
  target?: string;
  count: number;
}

/** Items that work has yielded, under the same exclusions. Those that are products earn a bonus. */
export interface Gathering {
  player: string;
  at: Date;
  /** Its full id. */
  item: string;
  count: number;
  /** A bonus from a source that only a plugin knows of. */
  otherPercent?: number;
  /** The bonus that a plugin has dropped in the game by itself. The site then pays none. */
  bonusGiven?: number;
}

/** The game's own kinds of statistic. `custom` has `fish_caught` and `animals_bred`. */
export const STATISTICS = [
  "mined",
  "used",
  "crafted",
  "killed",
  "picked_up",
  "dropped",
  "custom",
] as const;
export type Statistic = (typeof STATISTICS)[number];
