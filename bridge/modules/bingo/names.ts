import { TEAM_OBJECTIVE } from "@/lib/modules/bingo/teams";

/** The prefix of the teams and objectives that a match adds to the game, except `TRIGGERS`. */
export const OURS = "classeur.bingo.";

export const TEAM = TEAM_OBJECTIVE;
/**
 * Holds a player's `roundMark` once their inventory has been counted for the round, and -1 while it
 * is being counted.
 */
export const READY = `${OURS}ready`;
/** Holds a player's `roundMark` once they are on the round's terrain. A death resets it. */
export const PLACED = `${OURS}placed`;
export const COUNT = `${OURS}count`;
export const DEATHS = `${OURS}deaths`;
export const DEATHS_SEEN = `${OURS}seen`;

export const SLOTS = { sidebar: `${OURS}sidebar`, list: `${OURS}points` } as const;

export const TRIGGERS = {
  board: "classeur.board",
  teamtp: "classeur.teamtp",
  surface: "classeur.surface",
  coords: "classeur.coords",
} as const;

/** The objective for the highest count of a watched item that a player has carried this round. */
export const mostOf = (index: number): string => `${OURS}most.${index}`;

export const gameTeam = (number: number): string => `${OURS}${number}`;
