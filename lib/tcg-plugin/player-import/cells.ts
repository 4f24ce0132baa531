import { LRUCache } from "lru-cache";
import { DateTime } from "luxon";
import {
  canonicalUuid,
  PLAYER_NAME_PATTERN,
  UUID_PATTERN,
} from "@/lib/contracts/minecraft/identity";
import { foldText } from "@/lib/platform/base/text";
import type { Field, ProblemCode, SourceRow } from "./rows";

export const MAX_COPIES = 1_000_000;
export const MAX_TOTAL = 1_000_000_000_000;
const UUID_BYTES = 16;
/**
 * Timestamps from this value up are read as milliseconds, and lower ones as seconds. The value is
 * in the year 5138 as seconds, and in 1973 as milliseconds.
 */
const FIRST_MILLISECONDS = 1e11;
const LAST_INSTANT = Date.UTC(10_000, 0);
const LOCAL_TIME = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?)?$/;

const HOLO_WORD = "holo(graphic|graphique)?|foil|shiny|brillante?";
const YES = new RegExp(`^(1|true|yes|y|x|t|vrai|oui|o|[✓✔☑]|${HOLO_WORD})$`);
const NO = new RegExp(
  `^(|0|false|no|n|f|faux|non|[-–—☐]|normale?|plain|regular|standard|no[nt][ _-]?(${HOLO_WORD}))$`,
);

/**
 * A plain object, since an Error is costly to create and a wrongly chosen column gives one problem
 * for each of up to a million rows.
 */
export interface BadCell {
  code: ProblemCode;
  field: Field;
  hint?: string | undefined;
  /** The value to show in the message, if it is not simply the cell's text. */
  text?: string;
  isFraction?: boolean;
}

/** A cell as trimmed text. NULL and \N, which exports write for a missing value, give "". */
export function textOf(cell: unknown): string {
  if (cell === null || cell === undefined) return "";
  if (typeof cell === "string") return /^\s*(NULL|\\N)\s*$/.test(cell) ? "" : cell.trim();
  if (cell instanceof Date) return cell.toJSON() ?? "";
  // A BIT(1) column comes as one byte.
  if (cell instanceof Uint8Array)
    return cell.length === 1 && (cell[0] ?? 0) < 2 ? String(cell[0]) : Buffer.from(cell).toString();
  return typeof cell === "bigint" ? cell.toString() : JSON.stringify(cell);
}

/**
 * Whether a cell is a word, and so probably a yes/no flag. Any word counts, so that a misspelt
 * "yse" is reported as a bad flag and not as a bad number.
 */
export const isFlagWord = (cell: unknown): boolean =>
  /^\D+$/.test(textOf(cell)) && !/^[-–—]$/.test(textOf(cell));

export function flagOf(cell: unknown): boolean | undefined {
  const word = foldText(textOf(cell)).replace(/[.,]0+$/, "");
  return YES.test(word) || (NO.test(word) ? false : undefined);
}

export function uuidOf(cell: unknown): string | undefined {
  const isBinary = cell instanceof Uint8Array && cell.length === UUID_BYTES;
  const text = isBinary ? Buffer.from(cell).toString("hex") : textOf(cell);
  const bare = text.replace(/^0x|^\{|\}$/gi, "");
  return UUID_PATTERN.test(bare) ? canonicalUuid(bare) : undefined;
}

type Unread = "bad_number" | "ambiguous_number";

/**
 * Reads a number that is 0 or more. The cell may be a database's own number, or text with thousands
 * separators and decimals, such as `1,250.5` or `1 250,5`.
 */
export function numberOf(cell: unknown): number | Unread {
  if (typeof cell === "number") return cell >= 0 ? cell : "bad_number";
  const text = textOf(cell).normalize("NFKC");
  if (/^(\d+|\d([.,]\d+)?e\+?\d\d?)$/i.test(text)) return Number(text.replace(",", "."));
  if (/^[1-9]\d{0,2}(,000|\.\d{3})$/.test(text)) return "ambiguous_number";
  const [, digits, grouping, mark, decimals = "0"] =
    /^\+?([1-9]\d{0,2}([\s'’.,])(?:\d\d\2)*\d{3}(?:\2\d{3})*|\d+)(?:([.,])(\d+))?$/.exec(text) ??
    [];
  if (digits === undefined || (mark && mark === grouping)) return "bad_number";
  return Number(`${digits.replace(/\D/g, "")}.${decimals}`);
}

export function wholeNumberOf(text: string): number | Unread {
  const number = numberOf(text);
  return typeof number === "number" && !Number.isInteger(number) ? "bad_number" : number;
}

/**
 * Caches the instant at which each local hour starts, since a time zone's offset is slow to find.
 */
const localHours = new LRUCache<string, number>({ max: 50_000 });

/** Milliseconds since 1970, or NaN. */
function instantOf(text: string, zone: string): number {
  if (/^\d{9,}$/.test(text)) return Number(text) * (Number(text) < FIRST_MILLISECONDS ? 1000 : 1);
  const [, day, hour = "00", minutes = "0", seconds = "0"] = LOCAL_TIME.exec(text) ?? [];
  if (!day) return DateTime.fromISO(text.replace(" ", "T"), { zone }).toMillis();
  const key = `${day} ${hour} ${zone}`;
  const start = localHours.get(key) ?? DateTime.fromISO(`${day}T${hour}`, { zone }).toMillis();
  localHours.set(key, start);
  return start + (Number(minutes) * 60 + Number(seconds)) * 1000;
}

/**
 * Returns readers for one row's cells. An invalid cell is reported to `bad` and read as undefined,
 * like a blank one. A number with decimals is invalid unless `round` is given.
 */
export function cellsOf(
  row: SourceRow,
  bad: (cell: BadCell) => undefined,
  round?: (fraction: number) => number,
) {
  return {
    uuid: () => uuidOf(row.uuid) ?? bad({ code: "bad_uuid", field: "uuid" }),
    flag: () => flagOf(row.holo) ?? bad({ code: "bad_flag", field: "holo" }),
    name() {
      // A Bedrock name may contain spaces. They become underscores, as they do in the bridge.
      const name = textOf(row.name).replaceAll(" ", "_");
      if (name === "") return undefined;
      return PLAYER_NAME_PATTERN.test(name) ? name : bad({ code: "bad_name", field: "name" });
    },
    number(field: Field, max: number) {
      if (textOf(row[field]) === "") return undefined;
      const read = numberOf(row[field]);
      if (typeof read === "string") return bad({ code: read, field });
      const number = Number.isInteger(read) ? read : round?.(read);
      if (number === undefined) return bad({ code: "bad_number", field, isFraction: true });
      return number <= max ? number : bad({ code: "too_large", field, hint: String(max) });
    },
    date(field: Field, zone: string) {
      const text = textOf(row[field]);
      if (/^[0:\- ]*$/.test(text)) return undefined;
      const instant = instantOf(text, zone);
      return instant >= 0 && instant < LAST_INSTANT
        ? new Date(instant)
        : bad({ code: "bad_date", field });
    },
  };
}
