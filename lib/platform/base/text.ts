import { closest, distance } from "fastest-levenshtein";

/** The form in which searches compare text: no case, accents or ligatures. */
export const foldText = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replaceAll("’", "'")
    .trim();

/** The candidate that `word` is most likely a misspelling of. */
export function nearestWord(word: string, candidates: readonly string[]): string | undefined {
  if (candidates.length === 0 || word.length > 100) return undefined;
  const lower = word.toLowerCase();
  const best = closest(lower, candidates);
  const isNear = distance(lower, best) <= Math.max(2, best.length / 2);
  return isNear ? best : candidates.find((candidate) => candidate.includes(lower));
}
