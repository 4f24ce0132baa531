import { TEAM_OBJECTIVE } from "@/lib/modules/bingo/teams";

/** All that a match adds to the game, objectives and teams, has a name that starts so. */
export const OURS = "classeur.bingo.";

export const TEAM = TEAM_OBJECTIVE;
/** The round for which a player's belongings were counted, or -1 while they are being. */
export const READY = `${OURS}ready`;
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

/** The most of the nth watched item that a player has carried in this round. */
export const mostOf = (index: number): string => `${OURS}most.${index}`;

export const gameTeam = (number: number): string => `${OURS}${number}`;
