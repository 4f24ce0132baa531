import { isFlagWord, textOf, wholeNumberOf } from "./cells";

/** A `holo` column either counts holo copies, or says whether `count` is of holo copies. */
export const HOLO_MEANINGS = ["count", "flag"] as const;
export type HoloMeaning = (typeof HOLO_MEANINGS)[number];

/** Short of proof, a column of 0 and 1 has `twins` if a player's card has a row of each. */
type Evidence = HoloMeaning | "twins" | "no_twins" | "no_holo";

const FLAG_TITLE = /^\s*(is|est)[\s_-]*(holo|shiny|foil|brillante)/i;

const numberIn = (cell: unknown) => Number(wholeNumberOf(textOf(cell)));

/** What a holo column shows of its meaning. Each row is a player, a card and that column's cell. */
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
