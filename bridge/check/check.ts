import type { GameFeature } from "@/lib/contracts/protocol/game-features";
import type { Game } from "../game/game";
import type { Scratch } from "./scratch";

/** What a check works with. */
export interface Trial {
  game: Game;
  scratch: Scratch;
  /** Fails the check unless `isSo`. `wanted` completes the sentence "Expected…". */
  expect: (isSo: boolean, wanted: string) => void;
}

export interface Check<Given = Trial> {
  id: string;
  /** What a pass shows. `run` may return a more precise sentence. */
  proves: string;
  /** What will not work after a failure: features of the bridge, or else a sentence. */
  breaks: readonly GameFeature[] | string;
  /** The checks that this one builds on. It is skipped if one of them did not pass. */
  needs?: readonly string[];
  /** Set to 1 if the check must not be repeated after a failure. */
  tries?: number;
  run(given: Given): Promise<string | undefined> | Promise<void>;
}

/** A check that the running bridge makes too. `GAME_CHECKS` says what it breaks. */
export type HarmlessCheck = Omit<Check, "id" | "breaks">;

/** The server did something other than what the bridge relies on. */
export class Mismatch extends Error {}
/** The check cannot be made here. The message says why. */
export class Skip extends Error {}

export interface Exchange {
  /** The id of the check that sent it. */
  by?: string;
  sent: string;
  /** Undefined if no reply came. */
  reply?: string;
}

export interface Outcome {
  id: string;
  result: "passed" | "failed" | "skipped";
  /** What was found, without the quotations of `evidence`. */
  finding: string;
  /** For a failure, the last commands and their replies. */
  evidence?: Exchange[];
  breaks?: Check["breaks"];
}
