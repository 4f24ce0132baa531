import { addMs, MINUTE_MS } from "./time";

/** Two machines' clocks differ a little, and a command keeps the time at which it began. */
const TOLERANCE_MS = MINUTE_MS;

/** A stored time that is later than this was written while a clock was wrong. */
export const latestBelievable = (now: Date): Date => addMs(now, TOLERANCE_MS);
