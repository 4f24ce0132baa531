import type { RewardKind } from "@/lib/contracts/protocol/progression";
import type { Asset } from "@/lib/platform/base/asset";

/** A player's statistics, under the names of the site's own counters. */
export const COUNTERS = ["packs", "boosters", "trades", "recycled", "bought"] as const;
export type Counter = (typeof COUNTERS)[number];

/** Raw cells, as a database or a file gives them. One player has many rows. */
export interface SourceRow extends Partial<Record<Counter, unknown>> {
  /** Where a person can find the row, such as `12` in a file or `tcg_cards 12` in a database. */
  at: string;
  /** What the file or the table calls each field, for messages. */
  titles?: Titles;
  uuid: unknown;
  name?: unknown;
  card?: unknown;
  count?: unknown;
  /** A yes/no flag: whether the copies in `count` are holos. */
  holo?: unknown;
  /** The number of holo copies, in addition to the plain ones in `count`. */
  holoCount?: unknown;
  /** When the card was discovered. */
  foundAt?: unknown;
  dust?: unknown;
  /** A reward that the plugin has paid. */
  completion?: unknown;
  /** A milestone's percentage, where it is not part of `completion`. */
  level?: unknown;
  completedAt?: unknown;
}

export type Field = Exclude<keyof SourceRow, "at" | "titles">;
export type Titles = Readonly<Record<string, string | undefined>>;

export const NUMBER_FIELDS = ["count", "holoCount", "dust", ...COUNTERS] as const;

export interface Completion {
  kind: RewardKind;
  subject: string;
  level: string;
  at?: Date | undefined;
}

/** All that the plugin knew of one player. */
export interface PluginPlayer extends Record<Counter, number> {
  uuid: string;
  name: string | undefined;
  /** The number of copies of each discovered card and holo. It may be 0. */
  cards: Map<Asset, number>;
  foundAt: Map<Asset, Date>;
  dust: number;
  completions: Completion[];
}

export type ProblemCode =
  | "bad_uuid"
  | "bad_name"
  | "bad_number"
  | "ambiguous_number"
  | "too_large"
  | "bad_flag"
  | "bad_date"
  | "no_card"
  | "unknown_card"
  | "unknown_completion"
  | "repeated_card"
  | "two_totals";

export interface RowProblem {
  at: string;
  code: ProblemCode;
  field: Field;
  /** The field's title in the file or the table. */
  column: string;
  value: string;
  /** Set if the only problem is that the number has decimals, so rounding would fix it. */
  isFraction?: boolean;
  /** Depending on `code`: the nearest known id, the limit, or the value on an earlier row. */
  hint: string;
}

/** Whether the row is valid but names an id that the config lacks. The admin may skip such rows. */
export const isUnknownId = ({ code }: RowProblem): boolean =>
  code === "unknown_card" || code === "unknown_completion";

/**
 * An invalid name is skipped and the rest of its row is imported, since the name is only a label
 * until the player joins.
 */
export const isSkippedName = ({ code }: RowProblem): boolean => code === "bad_name";

/**
 * What to do when a player has the same card on several rows: add the counts, or keep the largest.
 */
export const REPEAT_RULES = ["add", "largest"] as const;
export type RepeatRule = (typeof REPEAT_RULES)[number];
