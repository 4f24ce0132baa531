import { addMs, MINUTE_MS } from "./time";

/**
 * How far ahead a stored time may legitimately be. Machines' clocks differ a little, and a command
 * keeps using the time at which it began.
 */
const TOLERANCE_MS = MINUTE_MS;

/** A stored time that is later than this was written while a clock was wrong. */
export const latestBelievable = (now: Date): Date => addMs(now, TOLERANCE_MS);
