import { isFlagWord, textOf, wholeNumberOf } from "./cells";

/**
 * A `holo` column is either a count of holo copies, or a flag that makes the row's copies holos.
 */
export const HOLO_MEANINGS = ["count", "flag"] as const;
export type HoloMeaning = (typeof HOLO_MEANINGS)[number];

/**
 * "count" and "flag" are certain. The others describe a column of only 0 and 1:
 * - `twins`: a player has the same card on a row with 0 and a row with 1, which suggests a flag.
 * - `no_twins`: no card has such a pair of rows.
 * - `no_holo`: the column has no 1 at all.
 */
type Evidence = HoloMeaning | "twins" | "no_twins" | "no_holo";

const FLAG_TITLE = /^\s*(is|est)[\s_-]*(holo|shiny|foil|brillante)/i;

const numberIn = (cell: unknown) => Number(wholeNumberOf(textOf(cell)));

/**
 * Looks for evidence of whether a holo column is a count or a flag. Each row is `[player, card,
 * holo cell]`.
 */
export function holoEvidence(title: string, rows: readonly unknown[][]): Evidence {
  if (FLAG_TITLE.test(title)) return "flag";
  if (rows.some(([, , holo]) => numberIn(holo) > 1)) return "count";
  if (rows.some(([, , holo]) => isFlagWord(holo))) return "flag";
  const isOne = ([, , holo]: unknown[]) => numberIn(holo) === 1;
  const pairOf = ([player, card]: unknown[]) => JSON.stringify([player, card]);
  const withOne = new Set(rows.filter(isOne).map(pairOf));
  if (withOne.size === 0) return "no_holo";
  return rows.some((row) => !isOne(row) && withOne.has(pairOf(row))) ? "twins" : "no_twins";
}
