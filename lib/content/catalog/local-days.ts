import { DateTime } from "luxon";
import { addDays } from "@/lib/platform/base/time";

/** The instant at which a local day begins. A clock change may make that later than midnight. */
export const startOfDay = (day: string, timeZone: string): Date =>
  DateTime.fromISO(day, { zone: timeZone }).toJSDate();

/** The first instant that no longer belongs to a local day. */
export const endOfDay = (day: string, timeZone: string): Date =>
  startOfDay(addDays(day, 1), timeZone);
