import { createHash } from "node:crypto";
import type { GameMatch } from "@/lib/modules/bingo/protocol";
import type { Game } from "@/module-kit/bridge";
import type { Bingo } from "./state";

/**
 * An item that completes a square. `test` is the game's predicate for the item, and `objective`
 * holds the highest count that each player has carried.
 */
export interface Watch {
  square: number;
  test: string;
  objective: string;
}

/**
 * What the bridge has set up in the game for one round, over one RCON connection. A new round or a
 * reconnection starts a new `Stage`, so the objectives, teams and players are all checked again.
 */
export interface Stage {
  readonly bingo: Bingo;
  readonly game: Game;
  match: GameMatch;
  readonly watches: Watch[];
  /**
   * True if PvP must be off but the game has no `pvp` rule. All the players then share one team
   * that has friendly fire off.
   */
  readonly sharesOneTeam: boolean;
  /** The online players who have been given their Bingo team in the game, by UUID. */
  readonly seated: Map<string, { name: string; team: number; isReady: boolean; isPlaced: boolean }>;
  /** The offline players whose deaths have been read since they left. */
  readonly absent: Set<string>;
  /** The online players who are not in the match, and are known to have no Bingo team. */
  readonly onlookers: Set<string>;
  /** The points that the game shows, by team. */
  readonly shown: Map<number, number>;
  /** Finds already queued for the site, so that none is reported twice in one match revision. */
  readonly reported: Set<string>;
}

export const teamOf = ({ teams }: GameMatch, uuid: string) =>
  teams.find(({ players }) => players.includes(uuid));

/**
 * A score that means "this was done for this player in this round". It depends on the UUID because
 * the game stores scores by name, and a name can pass to another player.
 */
export const roundMark = ({ match }: Stage, uuid: string): number =>
  1 +
  (createHash("sha256").update(`${match.id} ${match.round} ${uuid}`).digest().readUInt32BE() >>> 2);

/** The fields that a find and a death have in common. */
export const eventOf = ({ match }: Stage, player: string, at: string) => ({
  ...{ id: crypto.randomUUID(), match: match.id, round: match.round, player, at },
});
