import type { Player } from "../journal";
import { findSums, plainReply, type DecimalMark, type Sum } from "./sums";

/**
 * A plugin's reply about a player's balance. The balance is one of `sums`, usually the only one.
 */
export interface Balance {
  reply: string;
  sums: Sum[];
}

const escaped = (text: string) => text.replace(/[^\w]/g, "\\$&");

/**
 * Removes the player's name and any leading tags. The digits in `[Eco 2] [5] Bob42` are not money.
 */
function withoutLabels(text: string, { uuid, name }: Player): string {
  const tags = String.raw`(?:\[[^\]\n]{0,40}\] *){0,5}`;
  // A name made of digits, such as 500, must not be cut out of 1,500.
  const alone = `(?<![\\w.,'])(?:${escaped(name)}|${uuid})(?!\\w|[.,']\\d)`;
  return text
    .replace(new RegExp(tags + alone, /\p{L}/u.test(name) ? "gi" : "i"), "|")
    .replace(/^(?: ?\[[^\]\n]{0,40}\]){1,5}(?=.*\d)/gm, "");
}

export function readBalance(reply: string, player: Player, mark?: DecimalMark): Balance {
  const sums = findSums(withoutLabels(plainReply(reply), player), mark);
  return { reply, sums: sums.filter(({ isLabel }) => !isLabel) };
}

/** EssentialsX puts the balance last in its reply, and never prints a third decimal. */
export const readEssentialsBalance = (reply: string): Balance => ({
  reply,
  sums: findSums(reply)
    .slice(-1)
    .map((sum) => ({ ...sum, readings: sum.readings.slice(0, 1) })),
});

const exactReadings = ({ readings, isRounded }: Sum) => (isRounded ? [] : readings);

/** Whether the reply is precise enough to show a change of one cent. `1.2k` is not. */
export const isExact = ({ sums }: Balance): boolean => sums.flatMap(exactReadings).length > 0;

/** The balance in cents, if the reply can be read in only one way. */
export function certainCents({ sums }: Balance): number | undefined {
  const readings = new Set(sums.flatMap((sum) => sum.readings));
  const isCertain = readings.size === 1 && sums.every((sum) => exactReadings(sum).length > 0);
  return isCertain ? [...readings][0] : undefined;
}

/** Whether the player has this much, or undefined if that depends on how the reply is read. */
export function covers({ sums }: Balance, cents: number): boolean | undefined {
  // `1,250` is too common to refuse as ambiguous, so read it as 1250. If it meant 1.25 after all,
  // `hasMoved` will not confirm the move.
  const readings = sums.flatMap(({ written, readings }) =>
    /^\d+,\d{3}$/.test(written) && readings.length === 2 ? readings.slice(0, 1) : readings,
  );
  if (sums.some((sum) => sum.readings.length === 0)) return undefined;
  if (readings.every((reading) => reading >= cents)) return true;
  return readings.every((reading) => reading < cents) ? false : undefined;
}

/**
 * Whether a number at the same position in both replies has changed by exactly `cents`. A debit
 * that leaves a negative balance does not count.
 */
export const hasMoved = (before: Balance, after: Balance, cents: number): boolean =>
  before.sums.length === after.sums.length &&
  before.sums.some((was, place) => {
    const now = after.sums[place];
    if (!now || String(now.readings) === String(was.readings)) return false;
    const expected = exactReadings(was).map((reading) => reading + cents);
    return exactReadings(now).some((is) => expected.includes(is) && (cents > 0 || is >= 0));
  });

const figuresOf = ({ sums }: Balance) => sums.map(({ readings }) => String(readings)).join(" ");

export const stands = (before: Balance, after: Balance): boolean =>
  figuresOf(before) === figuresOf(after);
