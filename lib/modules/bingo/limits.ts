export const MAX_SIZE = 6;
export const MAX_ROUNDS = 10;
export const MAX_ROUND_MINUTES = 24 * 60;
/**
 * A break must leave time for the last finds to arrive, and for an admin to hold the match open.
 */
export const MIN_BREAK_SECONDS = 10;
export const MAX_BREAK_SECONDS = 3600;
export const MAX_TEAMS = 8;
export const MAX_TEAM_SIZE = 25;
export const MAX_SOLO_PLAYERS = 50;
export const MAX_TITLE_LENGTH = 60;
export const MAX_TEAM_NAME_LENGTH = 20;
export const MAX_PRIZES = 12;
export const MAX_PRIZE_AMOUNT = 1_000_000;
/** Each item of a custom tag costs one command every time that the bridge checks the game. */
export const MAX_ITEMS_A_SQUARE = 8;
export const MAX_COMMANDS = 30;
export const MAX_COMMAND_LENGTH = 1000;
export const MAX_EVENTS = 500;
/**
 * Finds and deaths are dropped once a match's record has this many entries. The whole record is
 * replayed to score the match, so it must stay small.
 */
export const MAX_ENTRIES = 20_000;
export const MAX_REASON_LENGTH = 200;
export const MAX_SAID_LENGTH = 200;
