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
/** As seconds this is in the year 5138, and as milliseconds in 1973. */
const FIRST_MILLISECONDS = 1e11;
const LAST_INSTANT = Date.UTC(10_000, 0);
const LOCAL_TIME = /^(\d{4}-\d\d-\d\d)(?:[ T](\d\d):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?)?$/;

const HOLO_WORD = "holo(graphic|graphique)?|foil|shiny|brillante?";
const YES = new RegExp(`^(1|true|yes|y|x|t|vrai|oui|o|[✓✔☑]|${HOLO_WORD})$`);
const NO = new RegExp(
  `^(|0|false|no|n|f|faux|non|[-–—☐]|normale?|plain|regular|standard|no[nt][ _-]?(${HOLO_WORD}))$`,
);

/** Not an Error: a wrong column throws one for each of a million rows. */
export interface BadCell {
  code: ProblemCode;
  field: Field;
  hint?: string | undefined;
  /** What was read, if that is more than the cell. */
  text?: string;
  isFraction?: boolean;
}

/** A cell as text. Exports write a missing value as NULL or \N. */
export function textOf(cell: unknown): string {
  if (cell === null || cell === undefined) return "";
  if (typeof cell === "string") return /^\s*(NULL|\\N)\s*$/.test(cell) ? "" : cell.trim();
  if (cell instanceof Date) return cell.toJSON() ?? "";
  // A BIT(1) column comes as one byte.
  if (cell instanceof Uint8Array)
    return cell.length === 1 && (cell[0] ?? 0) < 2 ? String(cell[0]) : Buffer.from(cell).toString();
  return typeof cell === "bigint" ? cell.toString() : JSON.stringify(cell);
}

/** Any word, so that a misspelt one is refused as a flag and not as a number. */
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

/** A number from 0 up: a database's own, or digits that may be in groups and have decimals. */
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

/** The zone's offset is slow to find, and the same for a whole hour. */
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
 * Reads one row's cells. What is wrong goes to `bad`, and reads as undefined, like a blank. So does
 * a fraction, unless there is a way to `round` it.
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
      // A Bedrock name may hold a space, which the bridge also writes as _.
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
