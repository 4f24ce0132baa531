import type { GameMatch } from "@/lib/modules/bingo/protocol";
import type { Game } from "@/module-kit/bridge";
import type { Bingo } from "./state";

/** One item that a square takes, as the game can test for it. */
export interface Watch {
  square: number;
  test: string;
  objective: string;
}

/** What the bridge has set up in one round, over one connection. After either, it checks anew. */
export interface Stage {
  readonly bingo: Bingo;
  readonly game: Game;
  match: GameMatch;
  readonly watches: Watch[];
  /** Without the game rule, only a shared team keeps players from hurting each other. */
  readonly sharesOneTeam: boolean;
  /** By UUID. */
  readonly seated: Map<string, { name: string; team: number; isReady: boolean }>;
  /** Those online who are known to hold no seat in the game. */
  readonly onlookers: Set<string>;
  /** The points that the game shows, by team. */
  readonly shown: Map<number, number>;
  /** Finds that the site has yet to answer for. */
  readonly reported: Set<string>;
}

export const teamOf = ({ teams }: GameMatch, uuid: string) =>
  teams.find(({ players }) => players.includes(uuid));
