import { Refusal } from "@/lib/platform/base/refusal";

/** What a CSV file holds, or one list of a JSON file. */
export interface Table {
  /** The database table that it came from, if the file says so. */
  name?: string;
  /** Spreadsheets part cells with semicolons where the comma is the decimal mark. */
  delimiter?: string;
  header: string[];
  rows: { at: string; cells: unknown[] }[];
}

export const unreadable = (why: string) => new Refusal("invalid_import", why);
