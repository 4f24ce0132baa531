/** `game` is the nearest of the game's own colours. */
const COLORS = [
  { id: "red", game: "red", hex: "#ff8a7a" },
  { id: "blue", game: "blue", hex: "#82b4ff" },
  { id: "green", game: "green", hex: "#86dd7e" },
  { id: "yellow", game: "yellow", hex: "#f7e26b" },
  { id: "pink", game: "light_purple", hex: "#ffa3dc" },
  { id: "aqua", game: "aqua", hex: "#72e6e0" },
  { id: "orange", game: "gold", hex: "#ffb057" },
  { id: "white", game: "white", hex: "#f1ece4" },
] as const;

/**
 * Teams are numbered from 1. A solo match can have more players than colours, so colours repeat.
 */
export const colorOf = (team: number) => COLORS[(team - 1) % COLORS.length] ?? COLORS[0];

/** The letter that is always shown with a team's colour: A to Z, then AA, AB and so on. */
export const letterOf = (team: number): string =>
  (team > 26 ? letterOf(Math.floor((team - 1) / 26)) : "") +
  String.fromCharCode(65 + ((team - 1) % 26));

/** The game's objective that holds each player's team number. */
export const TEAM_OBJECTIVE = "classeur.bingo.team";

/** What `%players%` stands for in a command. */
export const PLAYERS_SELECTOR = `@a[scores={${TEAM_OBJECTIVE}=1..}]`;
