import { DAY_MS, HOUR_MS, MINUTE_MS } from "@/lib/platform/base/time";
import type { OpenFile } from "../host/game-files";
import { secondsOf } from "./trade-lines";

const TAIL_BYTES = 32_768;
const ZONE_STEP_MS = 15 * MINUTE_MS;
/** The middle of the range of time zones, from Hawaii (UTC-10) to New Zealand's summer (UTC+13). */
const MIDDLE_ZONE_MS = 1.5 * HOUR_MS;

export interface LogClock {
  /** Converts a line's time of day, in seconds since midnight, to a timestamp. */
  timeOf: (seconds: number) => number;
  /** How far the server's clock is ahead of UTC. */
  zoneMs: number;
}

/**
 * Works out the log's date and time zone, since its lines carry only a time of day. The last line
 * was written at the file's modification time, and comparing the two gives both. One date is
 * enough, because the game starts a new file each day.
 */
export async function clockOf(file: OpenFile): Promise<LogClock | undefined> {
  const from = Math.max(0, file.size - TAIL_BYTES);
  const tail = (await file.read(from, file.size - from)).toString();
  const last = [...tail.matchAll(/(?:^\uFEFF?|\n)\[(\d\d):(\d\d):(\d\d)] \[/g)].at(-1);
  if (!last) return undefined;
  const apartMs = secondsOf(...last.slice(1)) * 1000 - file.modifiedMs;
  const dayMs = Math.round((MIDDLE_ZONE_MS - apartMs) / DAY_MS) * DAY_MS;
  const zoneMs = Math.round((dayMs + apartMs) / ZONE_STEP_MS) * ZONE_STEP_MS;
  function timeOf(seconds: number) {
    const timeMs = dayMs + seconds * 1000 - zoneMs;
    // If the line seems later than the last one, by more than daylight saving could explain, the
    // file has run past midnight. The line is then from the day before.
    return timeMs > file.modifiedMs + 2 * HOUR_MS ? timeMs - DAY_MS : timeMs;
  }
  return { timeOf, zoneMs };
}
