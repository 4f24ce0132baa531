import { Refusal } from "@/lib/platform/base/refusal";

/** What a CSV file holds, or one list of a JSON file. */
export interface Table {
  /** The database table that the rows came from, if the file names it. */
  name?: string;
  /**
   * A CSV file's delimiter. A semicolon suggests that the file uses the comma as its decimal mark.
   */
  delimiter?: string;
  header: string[];
  rows: { at: string; cells: unknown[] }[];
}

export const unreadable = (why: string) => new Refusal("invalid_import", why);
