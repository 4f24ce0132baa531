import { withoutColors } from "./replies";

export const DECIMAL_MARKS = [".", ","] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** A number in a plugin's reply. */
export interface Sum {
  written: string;
  /** Its possible values in cents, the likeliest first. `1.250` has two, and `1.2.3` has none. */
  readings: number[];
  /** Whether it is shortened, as in `1.2k`. Its readings are then approximate. */
  isRounded: boolean;
  /** Whether it is part of a name, a date, a rank or a percentage, and so is not money. */
  isLabel: boolean;
}

/** Matches colour codes that a plugin left as text, terminal escapes and text direction marks. */
const STYLING = /[&<]?#[\da-f]{6}>?|&[\da-fk-orx]|\p{Cc}\[[\d;]*m|\p{Cf}/giu;

/** Digits and their separators. A space counts only if it separates thousands, as in `12 500`. */
const NUMBER =
  /(?:(?<![\p{L}_])\d{1,3}(?: \d\d){0,5}(?: \d{3}(?!\d))+|\d+)(?:[.,'’ʼ`_:/]\d+)*(?:E\d\d?(?!\d))?/gu;
const TIME_OR_DATE = /[:/]/;

const CURRENCY = `(?:${Intl.supportedValuesOf("currency").join("|")}|Rs|Rp|RM|R|kr|Fr|zł|Ft|Kč)\\.?`;
const ENDS_IN_CURRENCY = new RegExp(`(?<![\\p{L}_])${CURRENCY}$`, "u");
/**
 * A minus sign, as in `-5`, `-$5` or `: - 5`. A dash between words or a row of dashes is not one.
 */
const MINUS = new RegExp(
  `(?:(?<![-−–])[-−–]|[:=] *[-−–] )(?:(?:[A-Z]{0,3}\\p{Sc}|\\p{So}|${CURRENCY}) ?)?$`,
  "u",
);
const RANK_BEFORE = /(?:#|\bn[°o]\.? ?|\b(?:rank|rang|level|lvl?|niveau|niv)[.:]* ?)$/i;
const RANK_AFTER = /^(?: ?%|(?:st|nd|rd|th|er|e|ème)(?!\p{L}))/u;

const SUFFIXES: [RegExp, number][] = [
  [/^ ?(?:k|thousands?|mille|mil|tsd)(?!\p{L})/iu, 1e3],
  [/^ ?[万萬만]/u, 1e4],
  [/^(?: ?lakhs?|L)(?!\p{L})/u, 1e5],
  [/^ ?(?:m|mm|mn|mi|mio|mln|millions?)(?!\p{L})/iu, 1e6],
  [/^(?: ?crores?|cr)(?!\p{L})/iu, 1e7],
  [/^ ?[亿億억]/u, 1e8],
  [/^ ?(?:b|bn|md|mrd|billions?|milliards?)(?!\p{L})/iu, 1e9],
  [/^ ?(?:t|tn|trillions?)(?!\p{L})/iu, 1e12],
  [/^ ?(?:q|qa|qi|quadrillions?)(?!\p{L})/iu, 1e15],
];

/** The part before the decimals: `1234567`, `1,234,567`, or `12,34,567` as written in India. */
const WHOLE_PART = /^(?:\d+|[1-9]\d{0,2}(\D)(?:\d\d\1)*\d{3}(?:\1\d{3})*)$/;

/** The value of `written` in cents if `mark` is its decimal mark. Undefined if it cannot be. */
function valueWith(mark: DecimalMark, written: string): number | undefined {
  const [digits = "", exponent = "0"] = written.split("E");
  const [whole = "", decimals = "0", ...more] = digits.split(mark);
  if (more.length > 0 || !WHOLE_PART.test(whole) || /\D/.test(decimals)) return undefined;
  return Number(`${whole.replace(/\D/g, "")}.${decimals}e${Number(exponent) + 2}`);
}

function readSum(written: string, before: string, after: string, marks: readonly DecimalMark[]) {
  const scale = SUFFIXES.find(([suffix]) => suffix.test(after))?.[1];
  // Accountants write a debt as ($5) or 5-, but a plugin may mean no debt by either. Keep both
  // signs.
  const mayBeDebt =
    (/\(\p{Sc}?$/u.test(before) && /^ ?\p{Sc}?\)/u.test(after)) || /^-(?!\S)/.test(after);
  const signs = MINUS.test(before) ? [-1] : mayBeDebt ? [1, -1] : [1];
  const readings = marks
    .flatMap((mark) => valueWith(mark, written) ?? [])
    .map((cents) => Math.round(cents * (scale ?? 1)))
    .filter(Number.isSafeInteger)
    .sort((a, b) => b - a)
    .flatMap((cents) => signs.map((sign) => sign * cents || 0));
  const isInWord = /[\p{L}_]$/u.test(before) && !ENDS_IN_CURRENCY.test(before);
  return {
    written,
    readings: [...new Set(readings)],
    isRounded: scale !== undefined,
    isLabel:
      isInWord || TIME_OR_DATE.test(written) || RANK_BEFORE.test(before) || RANK_AFTER.test(after),
  };
}

/** How many characters on each side of a number can change its meaning. */
const CONTEXT = 16;

export const plainReply = (reply: string): string =>
  withoutColors(reply)
    .replace(STYLING, "")
    .replace(/\p{Zs}/gu, " ");

/**
 * Finds every number in a reply, in any language. Without `mark`, both `.` and `,` are tried as the
 * decimal mark.
 */
export function findSums(reply: string, mark?: DecimalMark): Sum[] {
  const text = plainReply(reply);
  return [...text.matchAll(NUMBER)].map(({ 0: written, index }) => {
    const end = index + written.length;
    const before = text.slice(Math.max(0, index - CONTEXT), index);
    return readSum(written, before, text.slice(end, end + CONTEXT), mark ? [mark] : DECIMAL_MARKS);
  });
}

/** Every number in cents, for a plugin that never prints a third decimal, such as EssentialsX. */
export const readSums = (reply: string): number[] =>
  findSums(reply).flatMap(({ readings }) => readings.slice(0, 1));
