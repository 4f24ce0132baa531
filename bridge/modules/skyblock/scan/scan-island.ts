import { islandScan, type IslandScan } from "@/lib/modules/skyblock/protocol";
import { isOutage, sha256 } from "@/module-kit/bridge";
import { errorMessage, MINUTE_MS } from "@/module-kit/shared";
import type { Outbox } from "./outbox";
import type { IslandContents } from "./read-island";
import { isForced, siteSavedAtMs, type Track } from "./track";

/** A chunk can look damaged for a moment, as when the game is moving it to a file of its own. */
export const ATTEMPTS = 3;
export const RETRY_MS = 1000;
/** Once the admin has been told, the island is read again when its files change, or after this. */
const LONG_RETRY_MS = 10 * MINUTE_MS;
const MAX_DETAIL_LENGTH = 500;
/** More than the game has, with room for mods. It keeps a scan within the size of a request. */
const MAX_KINDS = 3000;

interface Attempt {
  /** Of the files, taken before they are read. */
  version: string;
  read: () => Promise<IslandContents | "unsaved">;
  outbox: Outbox;
  now: () => number;
}

/** Reads one island, and tells the site if there is anything new to tell. */
export async function scanIsland(track: Track, { version, read, outbox, now }: Attempt) {
  const { row } = track;
  const isAnswer = isForced(track);
  const about = { island: row.id, scanRequest: isAnswer ? row.scanRequest : row.scanAnswered };

  async function tell(scan: IslandScan, news: unknown, savedAtMs: number): Promise<void> {
    const hash = sha256(JSON.stringify(news));
    if (hash === track.sent?.hash && !isAnswer) return void (track.version = version);
    // If the request fails, the island stays due.
    track.version = undefined;
    await outbox.add(scan, () => {
      track.version = version;
      track.sent = { hash, savedAtMs };
      if (isAnswer) track.answered = row;
    });
  }

  track.readAtMs = now();
  let found: { scan: IslandScan; contents: IslandContents };
  try {
    const contents = await read();
    track.isUnsaved = contents === "unsaved";
    if (contents === "unsaved") return void (track.version = version);
    const { counts, surface, savedAtMs } = contents;
    if (Object.keys(counts).length > MAX_KINDS || surface.palette.length > MAX_KINDS)
      throw new Error(`The island has more than ${MAX_KINDS} kinds of block.`);
    const savedAt = new Date(savedAtMs).toISOString();
    const scan = { ...about, result: "counted", zoneSide: row.zoneSide, counts, surface, savedAt };
    const isRollback = savedAtMs < siteSavedAtMs(track);
    // The site would refuse a whole request for one scan that it cannot parse.
    found = { scan: islandScan.parse({ ...scan, isRollback }), contents };
  } catch (error) {
    if (isOutage(error)) throw error;
    track.isUnsaved = false;
    const isFinal = ++track.failures >= ATTEMPTS;
    track.retryAtMs = now() + (isFinal ? LONG_RETRY_MS : RETRY_MS);
    if (!isFinal) return;
    const detail = errorMessage(error).slice(0, MAX_DETAIL_LENGTH);
    return tell({ ...about, result: "unreadable", detail }, detail, siteSavedAtMs(track));
  }
  [track.failures, track.retryAtMs] = [0, Infinity];
  const { counts, surface, savedAtMs } = found.contents;
  await tell(found.scan, [row.zoneSide, counts, surface], savedAtMs);
}

export function isDue(track: Track, version: string, nowMs: number): boolean {
  if (nowMs >= track.retryAtMs) return true;
  const isAboutToRetry = track.failures > 0 && track.failures < ATTEMPTS;
  return !isAboutToRetry && (isForced(track) || version !== track.version);
}
