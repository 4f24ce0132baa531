import type { QuestType } from "../world/work";

/** Two quests are the same if they have the same task, whatever their amounts. */
export interface Task {
  type: QuestType;
  /** The full id of a block, an item or a mob. Fishing and breeding have none. */
  target: string | null;
}

export const taskKey = ({ type, target }: Task): string => `${type} ${target ?? ""}`;

export type Prize = ({ item: string; pack?: undefined } | { pack: string; item?: undefined }) & {
  count: number;
  /** In percent. */
  chance: number;
  /** Known only once the quest is claimed. */
  isWon?: boolean;
};

export interface DrawnQuest extends Task {
  day: string;
  slot: number;
  amount: number;
  credits: number;
  prizes: Prize[];
}

export interface Quest extends DrawnQuest {
  /** It never exceeds `amount`. */
  progress: number;
  /** A `done` quest waits to be claimed. */
  state: "open" | "done" | "claimed";
  /** How much work must make up for what was placed, before the quest moves again. */
  debt: number;
}

/** Work that is reported more than this many days late no longer counts. */
export const LATE_DAYS = 7;

/** In the core's table of progress, a quest is named by this and its slot. */
export const PROGRESS_PREFIX = "skyblock:";
