import type { Locale, RefusalCode } from "@/module-kit/shared";

export type Names = Partial<Record<Locale, string>>;

/**
 * A square of items or a square of one card. `items` are the ids that the game looks for. A card is
 * stored by its asset's id, which survives a rename.
 */
export type Square = { id: string; items: string[]; names?: Names } | { assetId: number };

export const BUILT_IN_SCENARIOS = ["pvp_off", "keep_inventory", "fresh_terrain"] as const;
export type BuiltInScenario = (typeof BUILT_IN_SCENARIOS)[number];

export interface CommandSet {
  /** A scenario's id, or empty for the hooks. */
  scenario: string;
  names?: Names;
  round_start: string[];
  round_end: string[];
}

/** Fixed when the match is created, so that no later change of config alters it. */
export interface Setup {
  title: string;
  kind: "items" | "cards";
  size: number;
  /** One grid for each round. */
  grids: Square[][];
  /** 0 for no limit. */
  roundMinutes: number;
  breakSeconds: number;
  /**
   * The teams' names. A team with an empty name is called by its colour. With no teams, everyone
   * plays alone.
   */
  teams: string[];
  teamSize: number;
  lateJoin: boolean;
  builtIn: BuiltInScenario[];
  commands: CommandSet[];
  prizes: { place: number; assetId: number; amount: number }[];
}

export type EntryKind =
  | "created"
  | "round_started"
  | "paused"
  | "resumed"
  | "held"
  | "released"
  | "round_ended"
  | "ended"
  | "cancelled"
  | "found"
  | "died"
  | "awarded"
  | "revoked"
  | "pardoned"
  | "removed"
  | "healed"
  | "fed"
  | "said"
  | "prize_paid"
  | "prize_withheld";

export interface EntryDetail {
  /** For `round_started`: the teams that play the round. */
  teams?: number[];
  /**
   * For `awarded`: the time at which the square counts as found, which decides the team's place.
   */
  countsAtMs?: number;
  /** For `prize_paid` and `prize_withheld`: the prize's index in `Setup.prizes`. */
  prize?: number;
  /** Why a prize was withheld. */
  refusal?: RefusalCode;
  /** For `paused` and `held`: true if the cause was turning the module off. */
  isModuleOff?: boolean;
  /** The reason that an admin gave for a correction. */
  reason?: string;
  /** For `said`: the admin's message. */
  text?: string;
}

/**
 * One entry of a match's append-only record. `id` gives the order of writing, and `at` is when the
 * event happened.
 */
export interface Entry {
  id: number;
  kind: EntryKind;
  at: Date;
  round: number;
  team: number | null;
  player: string | null;
  square: number | null;
  actor: string;
  detail: EntryDetail;
}

export interface Member {
  uuid: string;
  name: string;
  team: number;
  /** True if the player left or was removed after play began. Their team keeps what they scored. */
  isGone: boolean;
}
