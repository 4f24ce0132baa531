import { DAY_MS, HOUR_MS, MINUTE_MS } from "@/lib/platform/base/time";
import type { OpenFile } from "../host/game-files";
import { secondsOf } from "./trade-lines";

const TAIL_BYTES = 32_768;
const ZONE_STEP_MS = 15 * MINUTE_MS;
/** Zones go from Hawaii's to New Zealand's summer. */
const MIDDLE_ZONE_MS = 1.5 * HOUR_MS;

export interface LogClock {
  /** When a line was written, from its seconds since midnight. */
  timeOf: (seconds: number) => number;
  /** How far the server's clock is ahead of UTC. */
  zoneMs: number;
}

/**
 * A line has a time of day, with no date or zone. But the last one was written when the file last
 * changed, which gives both, and the game starts a new file each day.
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
    // Later than the last line, by more than a change of clocks: the file has run past midnight.
    return timeMs > file.modifiedMs + 2 * HOUR_MS ? timeMs - DAY_MS : timeMs;
  }
  return { timeOf, zoneMs };
}
