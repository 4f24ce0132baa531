/** What another admin did with a draft. */
export interface DraftEnding {
  by: string;
  /** The version that they published it as. Absent if they discarded it. */
  version?: number;
}

/** An admin's draft as the site keeps it. */
export interface SavedDraft {
  /** A name that the browser makes up for each save. It is empty before the first. */
  revision: string;
  /** What `storeDraft` gave, or null if the admin has no changes. */
  text: string | null;
  ending?: DraftEnding;
}

export const NEVER_SAVED: SavedDraft = { revision: "", text: null };

export interface SaveRequest extends Omit<SavedDraft, "ending"> {
  /** The revision that this one replaces. If the site has another, it saves nothing. */
  after: string;
}

/** What the site has, unless that is the revision that the browser has just named. */
export type SaveAnswer = SavedDraft | null;
