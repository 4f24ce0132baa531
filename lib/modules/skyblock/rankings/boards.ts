/** What factions are compared on. The overall ranking weighs them. */
export const CRITERIA = ["bridges", "levels", "production", "wealth", "members"] as const;
export type Criterion = (typeof CRITERIA)[number];

export const FACTION_BOARDS = ["overall", ...CRITERIA] as const;
export type FactionBoard = (typeof FACTION_BOARDS)[number];

export const PLAYER_BOARDS = ["level", "coins", "quests"] as const;
export type PlayerBoard = (typeof PLAYER_BOARDS)[number];

export const BOARDS = [...FACTION_BOARDS, ...PLAYER_BOARDS] as const;
export type Board = (typeof BOARDS)[number];

export const isOfPlayers = (board: Board): board is PlayerBoard =>
  PLAYER_BOARDS.some((one) => one === board);

/** Their scores are in cents, and they are closed while money is off. */
export const isInMoney = (board: Board): board is "wealth" | "coins" =>
  board === "wealth" || board === "coins";

export const openAmong = <One extends Board>(boards: readonly One[], hasMoney: boolean): One[] =>
  boards.filter((board) => hasMoney || !isInMoney(board));
