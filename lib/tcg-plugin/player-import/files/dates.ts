import { Info } from "luxon";
import { foldText } from "@/lib/platform/base/text";
import { DAY_MS } from "@/lib/platform/base/time";
import { textOf } from "../cells";
import type { Table } from "./table";

const LOCAL_DATE =
  /^(\d{1,4})([./-])(\d\d?)\2(\d{1,4})(?:,? +(\d\d?)(:\d\d(?::\d\d)?)(?:\s?([ap])m)?)?$/i;
const MONTHS = 12;

const two = (digits = "") => digits.padStart(2, "0");

const MONTH_NAMES = ["en", "fr"].map((locale) => Info.months("long", { locale }).map(foldText));
const DAY_THEN_MONTH = /^(?<day>\d\d?)[ -](?<month>[a-z]{3,9})\.?[ -](?<year>\d{4})(?<time>.*)$/;
const MONTH_THEN_DAY = /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?),? (?<year>\d{4})(?<time>.*)$/;

/** Rewrites `4 Mar 2026`, `March 4, 2026` or `4 mars 2026` as `2026/3/4`. */
function withMonthNumber(text: string): string | undefined {
  const folded = foldText(text);
  const found = (DAY_THEN_MONTH.exec(folded) ?? MONTH_THEN_DAY.exec(folded))?.groups;
  if (!found) return undefined;
  const { day, month = "", year, time } = found;
  const numbers = new Set(
    MONTH_NAMES.flatMap((names) =>
      names.flatMap((name, at) => (name.startsWith(month) ? at + 1 : [])),
    ),
  );
  return numbers.size === 1 ? `${year}/${[...numbers].join()}/${day}${time}` : undefined;
}

/**
 * A spreadsheet stores a date as the number of days since this epoch. The numbers accepted below,
 * 30000 to 59999, cover 1982 to 2064.
 */
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

function fromSerial(text: string): string | undefined {
  if (!/^[3-5]\d{4}([.,]\d+)?$/.test(text)) return undefined;
  const seconds = Math.round((Number(text.replace(",", ".")) * DAY_MS) / 1000);
  return new Date(SPREADSHEET_EPOCH + seconds * 1000).toISOString().slice(0, -".000Z".length);
}

/**
 * Rewrites as ISO dates a column that a spreadsheet saved in a local format. If nothing in the
 * column shows whether the day or the month comes first, dates such as `03/04/2026` are left as
 * they are, and are refused later.
 */
export function normaliseDates({ rows }: Table, column: number): void {
  const dates = rows.flatMap(({ cells }) => {
    const given = textOf(cells[column]);
    const text = (cells[column] = fromSerial(given) ?? withMonthNumber(given) ?? given);
    const parts = /^\d{4}-\d\d-\d\d/.test(text) ? null : LOCAL_DATE.exec(text);
    return parts ? [{ cells, parts }] : [];
  });
  const yearLast = dates.map(({ parts }) => parts).filter((parts) => parts[4]?.length === 4);
  const dayFirst = yearLast.some((parts) => parts[2] === "." || Number(parts[1]) > MONTHS);
  const monthFirst = yearLast.some((parts) => Number(parts[3]) > MONTHS);
  for (const { cells, parts } of dates) {
    const [, first = "", , second, third = "", hour, rest, half] = parts;
    const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
    const time = hour ? ` ${two(String(hours))}${rest}` : "";
    if (first.length === 4) cells[column] = `${first}-${two(second)}-${two(third)}${time}`;
    else if (third.length === 4 && dayFirst !== monthFirst) {
      const [day, month] = dayFirst ? [first, second] : [second, first];
      cells[column] = `${third}-${two(month)}-${two(day)}${time}`;
    }
  }
}
