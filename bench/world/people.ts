import { sha256 } from "@/lib/platform/base/tokens";

export interface Size {
  players: number;
  listings: number;
  entries: number;
}

export const USUAL: Size = { players: 25_000, listings: 10_000, entries: 500_000 };

export const scaled = ({ players, listings, entries }: Size, factor: number): Size => ({
  players: players * factor,
  listings: listings * factor,
  entries: entries * factor,
});

/** The first players of a world are its regulars: they own most cards, and make every deal. */
export const regularsIn = ({ players }: Size): number => Math.round(players * 0.08);

export interface Person {
  uuid: string;
  name: string;
}

const SYLLABLES = "ka lo mi ra zen tor vi sha dun el po gri nu bex ya fo".split(" ");

/**
 * Returns the same player for `number` in every run. Names and UUIDs are scattered as real ones
 * are, rather than sequential.
 */
export function person(number: number): Person {
  const hex = sha256(`player ${number}`);
  const uuid = hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
  const word = [...hex.slice(-3)].map((digit) => SYLLABLES[parseInt(digit, 16)]).join("");
  return { uuid, name: `${word.charAt(0).toUpperCase()}${word.slice(1)}${number}` };
}
