import type { SkyIsland } from "@/lib/modules/skyblock/protocol";

/** What the scanner remembers of one island. It holds no blocks and no counts. */
export interface Track {
  /** The island's row, as the site last gave it. */
  row: SkyIsland;
  /** Its zone and chunks at the last reading that came to an end, well or badly. */
  version?: string | undefined;
  readAtMs: number;
  /** Readings that have failed in a row, and when to try again if nothing changes. */
  failures: number;
  retryAtMs: number;
  /** What the site was last told. */
  sent?: { hash: string; savedAtMs: number } | undefined;
  /** The files were found to be older than the island. */
  isUnsaved: boolean;
  /** The row for which a save is under way, and the one for which a save has ended. */
  saving?: SkyIsland | undefined;
  saved?: SkyIsland | undefined;
  /** The row whose forced scan was answered. The site's next row will say so too. */
  answered?: SkyIsland;
}

export const newTrack = (row: SkyIsland): Track => ({
  row,
  readAtMs: -Infinity,
  failures: 0,
  retryAtMs: Infinity,
  isUnsaved: false,
});

const savedAtMsOf = ({ savedAt }: SkyIsland) => (savedAt ? Date.parse(savedAt) : 0);

/** The time of the save that the site's counts come from. Its row may lag behind what was sent. */
export const siteSavedAtMs = ({ row, sent }: Track): number => sent?.savedAtMs || savedAtMsOf(row);

/** A site that was restored from a backup has forgotten scans, and must be sent them again. */
export function adoptRow(track: Track, row: SkyIsland): void {
  if (row === track.row) return;
  track.row = row;
  const isBehind = row.savedAt !== undefined && savedAtMsOf(row) < (track.sent?.savedAtMs ?? 0);
  if (isBehind) track.version = track.sent = undefined;
}

const isRequested = ({ row, answered }: Track) =>
  row.scanRequest > row.scanAnswered && answered !== row;

const coversRequest = ({ row }: Track, saved: SkyIsland | undefined) =>
  saved?.scanRequest === row.scanRequest;

/** A scan was asked for, and the game has saved since. */
export const isForced = (track: Track): boolean =>
  isRequested(track) && coversRequest(track, track.saved);

export const needsSave = (track: Track): boolean =>
  (track.isUnsaved && !track.saving) ||
  (isRequested(track) && !coversRequest(track, track.saving) && !coversRequest(track, track.saved));
