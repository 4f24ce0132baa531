import type { Player } from "@/lib/core/players/queries";
import type { Viewer } from "./sessions";

// A draft is a page that the HTTP server has Next.js render for its cache. Through it, the server
// tells the page who it is for, and the page tells the server what to work out anew for each answer.

/** Stands for the viewer of a draft that all signed-in players share. */
export const ANY_PLAYER = "any player";

/** What any page may have to show its viewer. */
export interface Notices {
  isMirror: boolean;
  unread: number;
  hasNewRewards: boolean;
}

export const NO_NOTICES: Notices = { isMirror: false, unread: 0, hasNewRewards: false };

/** One request that a draft answers. */
export interface Reading {
  player: Player | null;
  notices: Notices;
  /** The page shows every change made before this time. */
  asOf: Date;
}

/** Works out one value for one answer. The value must be JSON. */
export type Blank = (reading: Reading) => unknown;

export interface PageDraft {
  /** A secret that stands for the nonce in the rendered page, and starts the mark of each blank. */
  token: string;
  viewer: Viewer | null | typeof ANY_PLAYER;
  notices: Notices;
  blanks: Blank[];
  /** Set if a page for any player asked which player it is for. Nobody is sent such a draft. */
  needsViewer?: true;
}

export const DRAFT_HEADER = "x-classeur-draft";

// On the global object, because the CLI and Next.js are separate bundles in one process.
const shared = globalThis as { classeurDrafts?: Map<string, PageDraft> };

/** The drafts being rendered, by token. */
export const openDrafts = (shared.classeurDrafts ??= new Map<string, PageDraft>());

/** Returns the mark to put in the page. Each answer has the URL-encoded value in its place. */
export const leaveBlank = ({ token, blanks }: PageDraft, blank: Blank): string =>
  `${token}-${blanks.push(blank) - 1}-`;
