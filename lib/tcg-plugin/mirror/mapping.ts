import { Refusal } from "@/lib/platform/base/refusal";
import { COUNTERS } from "@/lib/tcg-plugin/player-import/rows";

/**
 * The kinds of data that can be read from the plugin's tables. For each, `needs` lists the required
 * columns and `takes` the optional ones.
 */
export const PARTS = {
  cards: { needs: ["player", "card"], takes: ["count", "holo", "holoCount"] },
  holos: { needs: ["player", "card"], takes: ["count"] },
  players: { needs: ["uuid"], takes: ["name", "id"] },
  dust: { needs: ["player", "dust"], takes: [] },
  stats: { needs: ["player"], takes: [...COUNTERS, "stat", "value"] },
  completions: { needs: ["player", "completion"], takes: ["level", "completedAt"] },
  milestones: { needs: ["player", "completion"], takes: ["level", "completedAt"] },
} as const;

export type Part = keyof typeof PARTS;
export type Role = (typeof PARTS)[Part]["needs" | "takes"][number];

export const PART_NAMES = Object.keys(PARTS) as Part[];
export const rolesOf = (part: Part): Role[] => [...PARTS[part].needs, ...PARTS[part].takes];

export interface Choice {
  table: string;
  columns: Partial<Record<Role, string>>;
}

export type Mapping = Partial<Record<Part, Choice>>;

export interface Table {
  name: string;
  columns: string[];
  /** The columns that have a boolean type. */
  flags: string[];
}

export const REFRESH_MINUTES = [1, 5, 15, 60] as const;

export const fits = (mapping: Mapping, tables: readonly Table[]): boolean =>
  Object.values(mapping).every(({ table, columns }) => {
    const known = tables.find(({ name }) => name === table)?.columns;
    return known && Object.values(columns).every((column) => known.includes(column));
  });

/**
 * Call this before querying, so that only names that the database has just listed reach its SQL.
 */
export function requireFit(mapping: Mapping, tables: readonly Table[]): void {
  if (!fits(mapping, tables))
    throw new Refusal("mapping_outdated", "A chosen table or column is not in the database.");
}
