import type { RewardKind } from "@/lib/contracts/protocol/progression";
import type { Asset } from "@/lib/platform/base/asset";

/** A player's statistics, under the names of the site's own counters. */
export const COUNTERS = ["packs", "boosters", "trades", "recycled", "bought"] as const;
export type Counter = (typeof COUNTERS)[number];

/** Raw cells, as a database or a file gives them. One player has many rows. */
export interface SourceRow extends Partial<Record<Counter, unknown>> {
  /** Where it is, for a person to find: `12`, or `tcg_cards 12`. */
  at: string;
  /** What the file or the table calls each field, for messages. */
  titles?: Titles;
  uuid: unknown;
  name?: unknown;
  card?: unknown;
  count?: unknown;
  /** Yes or no: whether `count` is of holo copies. */
  holo?: unknown;
  /** Holo copies, beside the plain ones of `count`. */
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
  /** Copies of each card and holo discovered, which may be 0. */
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
  /** A number that is sound but for its decimals, and so could be rounded. */
  isFraction?: boolean;
  /** The nearest known id, the limit, or the earlier value. */
  hint: string;
}

/** These rows are sound, but name what the config lacks: the admin may leave them out. */
export const isUnknownId = ({ code }: RowProblem): boolean =>
  code === "unknown_card" || code === "unknown_completion";

/** A name is only a label until the player joins, so the rest of its row is imported without it. */
export const isSkippedName = ({ code }: RowProblem): boolean => code === "bad_name";

/** What to make of a card that one player has on several rows. */
export const REPEAT_RULES = ["add", "largest"] as const;
export type RepeatRule = (typeof REPEAT_RULES)[number];
