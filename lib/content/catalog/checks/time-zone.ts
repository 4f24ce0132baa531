import { IANAZone } from "luxon";
import { foldText, nearestWord } from "@/lib/platform/base/text";
import { isTimeZone } from "@/lib/platform/base/time";
import type { Catalog } from "../catalog";
import { at, error, warning, type Finding } from "../finding";

const REGION =
  /^(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific|Etc)\//i;
const UNIVERSAL = /^(UTC|GMT)$/i;
/**
 * Three-letter abbreviations are ambiguous. For example, Node reads `NST` as New Zealand, and most
 * other programs as Newfoundland.
 */
const ABBREVIATION = /^[a-z]{2}t$/i;
/** Old names that Node still reads, and that the time zone database has dropped. */
const DROPPED = /^(SystemV\/.*|US\/Pacific-New|Canada\/East-Saskatchewan)$/i;
const OFFSET = /^(?:UTC|GMT)? ?([+-]) ?(\d{1,2})(?:[:h]?(\d\d))?$/i;

/** The abbreviations that people use for each region. Node misreads or rejects them. */
const MEANT: Record<string, string> = {
  "Europe/Paris": "CET CEST MET ECT",
  "Europe/London": "BST",
  "Europe/Athens": "EET EEST",
  "Europe/Lisbon": "WET WEST",
  "America/New_York": "EST EDT ET",
  "America/Chicago": "CST CDT CT",
  "America/Denver": "MST MDT MT",
  "America/Los_Angeles": "PST PDT PT",
  "America/Halifax": "AST ADT",
  "America/St_Johns": "NST NDT",
  "Australia/Sydney": "AEST AEDT",
  "Pacific/Auckland": "NZST NZDT",
};

const cityOf = (zone: string) =>
  foldText(zone.slice(zone.lastIndexOf("/") + 1)).replaceAll(" ", "_");

/** Guesses the region, such as Europe/Paris, that an admin meant by `written`. */
export function suggestRegion(written: string, now = new Date()): string {
  const text = written.trim();
  const regions = [...Object.keys(MEANT), ...Intl.supportedValuesOf("timeZone")];
  const [, sign, hours, minutes = "0"] = OFFSET.exec(text) ?? [];
  const offset = (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
  const read = isTimeZone(text)
    ? new Intl.DateTimeFormat("en", { timeZone: text }).resolvedOptions().timeZone
    : "";
  const city = nearestWord(cityOf(text), regions.map(cityOf));
  const found = sign
    ? regions.find((zone) => IANAZone.create(zone).offset(now.getTime()) === offset)
    : (regions.find((zone) => MEANT[zone]?.split(" ").includes(text.toUpperCase())) ??
      (REGION.test(read) || UNIVERSAL.test(read) ? read : undefined) ??
      regions.find((zone) => cityOf(zone) === city));
  return found ?? "Europe/Paris";
}

/**
 * Asks for a region's name in place of an abbreviation or an old name. This is a check and not a
 * rule of the schema, because the schema also applies to published versions. A site that already
 * published such a name must keep starting its days at the same hour.
 */
export function* checkTimeZone({ settings: { timezone: written } }: Catalog): Generator<Finding> {
  if (REGION.test(written) || UNIVERSAL.test(written)) return;
  const values = { written, region: suggestRegion(written) };
  const isUnclear = ABBREVIATION.test(written) || DROPPED.test(written);
  yield at(
    ["config", "timezone"],
    isUnclear ? error("time_zone.unclear", values) : warning("time_zone.legacy", values),
  );
}
