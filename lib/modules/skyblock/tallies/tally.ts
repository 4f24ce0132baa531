import { MINUTE_MS } from "@/module-kit/shared";

/** What one reading must remember for the next. An island's members share one. */
export interface Tally {
  /**
   * How far each counter is below its highest net figure. Only what rises above that is new work,
   * so a placed block must be made up for before another one counts.
   */
  debts: Record<string, number>;
  /** How many of each item may have fallen and not been picked up, by minute, oldest first. */
  fallen: { minute: number; items: Record<string, number> }[];
}

/** The name of a counter. Debts are stored under it, so its form must never change. */
export const keyOf = (statistic: string, id: string) => `${statistic} ${id}`;

export const emptyTally = (): Tally => ({ debts: {}, fallen: [] });

/** The game removes an item that has lain on the ground this long. */
const MINUTES_ON_THE_GROUND = 5;

const minuteOf = (at: Date) => Math.floor(at.getTime() / MINUTE_MS);

/** A nugget undoes a ninth of an ingot. Rounding stops such fractions from leaving a residue. */
const rounded = (amount: number) => Math.round(amount * 1e6) / 1e6;

export function addDebt({ debts }: Tally, key: string, amount: number): void {
  debts[key] = rounded((debts[key] ?? 0) + amount);
}

/** Sets a counter's rise against its debt, and returns what is left of the rise. */
export function payDebt({ debts }: Tally, key: string, rise: number): number {
  const debt = debts[key] ?? 0;
  if (debt > rise) debts[key] = rounded(debt - rise);
  else Reflect.deleteProperty(debts, key);
  return Math.max(0, Math.floor(rise - debt));
}

export function forgetVanished(tally: Tally, at: Date): void {
  const oldest = minuteOf(at) - MINUTES_ON_THE_GROUND;
  tally.fallen = tally.fallen.filter(({ minute }) => minute >= oldest);
}

export function letFall({ fallen }: Tally, at: Date, item: string, count: number): void {
  const latest = fallen.at(-1);
  if (latest && latest.minute >= minuteOf(at))
    latest.items[item] = (latest.items[item] ?? 0) + count;
  else fallen.push({ minute: minuteOf(at), items: { [item]: count } });
}

/** Returns how many of the `count` items that were picked up can have fallen lately. */
export function pickUp({ fallen }: Tally, item: string, count: number): number {
  let found = 0;
  for (const { items } of fallen) {
    const lying = items[item] ?? 0;
    const taken = Math.min(lying, count - found);
    if (taken > 0) items[item] = lying - taken;
    found += taken;
  }
  return found;
}
