import { distance } from "fastest-levenshtein";
import { distinct } from "./lists";
import { foldText } from "./text";

// The rule of every search box: spaces around the text, case and accents are ignored, and each
// word may be anywhere in a name. An underscore counts as a space, so that ids match too.

const SUGGESTIONS = 3;

export const searchWords = (search: string): string[] =>
  foldText(search)
    .split(/[\s_]+/)
    .filter(Boolean);

/** Like `matcher`, for texts that are searched often and have already been through `foldText`. */
export function foldedMatcher(search: string): (folded: string) => boolean {
  const words = searchWords(search);
  return (folded) => words.every((word) => folded.includes(word));
}

/** Returns a function that tells whether a text matches. An empty search matches every text. */
export function matcher(search: string): (text: string) => boolean {
  const matches = foldedMatcher(search);
  return (text) => matches(foldText(text));
}

/** The names that a search with no result may be a misspelling of, nearest first. */
export function nearestNames(search: string, names: readonly string[]): string[] {
  const typed = searchWords(search).join(" ");
  if (typed.length < 3) return [];
  const slipsAllowed = typed.length < 4 ? 1 : typed.length < 9 ? 2 : 3;
  const slipsFrom = (name: string) => {
    const words = searchWords(name);
    return Math.min(...[words.join(" "), ...words].map((part) => distance(typed, part)));
  };
  return distinct(names)
    .map((name) => ({ name, slips: slipsFrom(name) }))
    .filter(({ slips }) => slips <= slipsAllowed)
    .sort((a, b) => a.slips - b.slips || a.name.length - b.name.length)
    .slice(0, SUGGESTIONS)
    .map(({ name }) => name);
}
