import { NAMESPACE } from "./names";

/**
 * `watched` names the statistics, in groups. `queue` has the notes of work that the pack has made,
 * and `batch` those that the bridge is reading. It changes often, so it has a file to itself.
 */
export const METER_STORAGE = `${NAMESPACE}_meter:work`;

/** Followed by a statistic's name, such as `mined.stone`, it is that statistic's objective. */
export const STATISTIC_PREFIX = "classeur.sky.stat.";

/** A macro reads one group. The game keeps a macro parsed for eight sets of arguments, and no more. */
export const GROUP_SIZE = 100;
export const MAX_GROUPS = 8;

/** `data get` shows only 128 entries of a list. */
export const BATCH_SIZE = 120;

const OURS = "classeur.sky.meter";

/** The game keeps these under a player's name, and saves them in one file with the statistics. */
export const METER_SCORES = {
  /** 1 if what the statistics hold was done in the sky. */
  counted: `${OURS}.counted`,
  /** 1 while the player waits for their turn in a round. */
  due: `${OURS}.due`,
  /** `PRESENT` once the pack has met the player. The game adds 1 when they log out. */
  away: `${OURS}.away`,
};
export const PRESENT = -1;

/**
 * What each note says besides the work: the four parts of the player's UUID, a random number for
 * their visit to the sky, and the note's number in that visit. Each is a score too.
 */
export const LABELS = ["a", "b", "c", "d", "visit", "number"] as const;
export const scoreOfLabel = (label: (typeof LABELS)[number]): string => `${OURS}.${label}`;
