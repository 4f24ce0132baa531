import { textOf } from "./cells";

/** Matches `2,500` or `2.500`, where the mark may separate thousands or start three decimals. */
const EITHER_WAY = /^\+?[1-9]\d{0,2}([.,])\d{3}$/;
const GROUPED = /^\+?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})+$/;
const WITH_DECIMALS = /^\+?[\d\s'’.,]*\d([.,])\d+$/;

const otherMark = (mark: string) => (mark === "." ? "," : ".");

/** The decimal mark that a number proves, if any: `.` for `40.5`, `1,250.00` and `1,250,000`. */
function markShownBy(text: string): string | undefined {
  if (EITHER_WAY.test(text)) return undefined;
  const grouping = GROUPED.exec(text)?.[1];
  return grouping ? otherMark(grouping) : WITH_DECIMALS.exec(text)?.[1];
}

/**
 * The decimal mark of a column, or undefined if it is unclear. When no cell proves the mark, a
 * comma is taken to separate thousands if any cell suggests so. A dot is only taken that way if
 * `usualMark` is the comma, since databases export decimals such as `12.000` and `40.500`.
 */
function decimalMarkOf(texts: readonly string[], usualMark: string): string | undefined {
  const proven = new Set(texts.flatMap((text) => markShownBy(text) ?? []));
  if (proven.size > 0) return proven.size === 1 ? [...proven][0] : undefined;
  const doubtful = texts.filter((text) => EITHER_WAY.test(text));
  const isRound = (text: string) => text.endsWith("000");
  const hasBareCell = texts.some((text) => /^\d{1,3}$/.test(text));
  const isNeverUngrouped = hasBareCell && !texts.some((text) => /^\d{4,}$/.test(text));
  if (doubtful.every((text) => text.includes(",")))
    return isNeverUngrouped || !doubtful.every(isRound) ? "." : undefined;
  if (usualMark === "," && doubtful.every((text) => text.includes(".")))
    return isNeverUngrouped || !doubtful.some(isRound) ? "," : undefined;
  return undefined;
}

/**
 * Converts a column's ambiguous cells to numbers, in place, if the rest of the column shows which
 * decimal mark it uses. Otherwise they stay as text, and `numberOf` refuses a `1,000` or a `1.250`.
 */
export function disambiguateNumbers(
  rows: readonly unknown[][],
  column: number,
  usualMark = ".",
): void {
  const written = rows.filter((cells) => typeof cells[column] === "string");
  const doubtful = written.filter((cells) => EITHER_WAY.test(textOf(cells[column])));
  if (doubtful.length === 0) return;
  const mark = decimalMarkOf(
    written.map((cells) => textOf(cells[column])),
    usualMark,
  );
  if (!mark) return;
  for (const cells of doubtful)
    cells[column] = Number(textOf(cells[column]).replace(otherMark(mark), "").replace(",", "."));
}
