"use client";

import { useFormatter } from "next-intl";
import { createContext, use } from "react";
import { dateAndTimeIn } from "@/lib/platform/base/time";

export const SiteTimeZone = createContext("UTC");

/** The browser's counterpart of `pageContext().when`. It ignores the browser's own time zone. */
export function useWhen() {
  const [format, timeZone] = [useFormatter(), use(SiteTimeZone)];
  return (date: Date) => format.dateTime(date, dateAndTimeIn(timeZone));
}
