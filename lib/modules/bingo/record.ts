import type { Locale, RefusalCode } from "@/module-kit/shared";

export type Names = Partial<Record<Locale, string>>;

/** `items` are what the game looks for. A card is held by its asset's id, which survives a rename. */
export type Square = { id: string; items: string[]; names?: Names } | { assetId: number };

export const BUILT_IN_SCENARIOS = ["pvp_off", "keep_inventory"] as const;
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
  /** One a round. */
  grids: Square[][];
  /** 0 for no limit. */
  roundMinutes: number;
  breakSeconds: number;
  /** Their names, empty for the colour's. With none, everyone plays alone. */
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
  | "prize_paid"
  | "prize_withheld";

export interface EntryDetail {
  /** Of a round's start: those that play. */
  teams?: number[];
  /** Of an award: the instant that gives it its place. */
  countsAtMs?: number;
  /** Of a prize: its index in the setup. */
  prize?: number;
  /** Why a prize was withheld. */
  refusal?: RefusalCode;
  /** Of a pause or a hold: turning the module off caused it. */
  isModuleOff?: boolean;
  /** An admin's words. */
  reason?: string;
}

/** One line of a match's append-only record. `id` is the order of writing, `at` when it happened. */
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
  /** Left or was removed once play had begun. What they scored stays. */
  isGone: boolean;
}
