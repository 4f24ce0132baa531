import { MINUTE_MS } from "@/module-kit/shared";
import type { Random } from "@/module-kit/site";
import type { SkyblockSettings } from "../file";
import type { BonusAccount } from "./tables";

/** The bonus on a product, from all sources. By default, on one of the player's own specialisation. */
export const bonusPercent = (settings: SkyblockSettings, { isOwn = true, otherPercent = 0 } = {}) =>
  Math.min(
    (isOwn ? settings.bonus_percent : 0) + settings.extra_bonus_percent + otherPercent,
    settings.max_bonus_percent,
  );

const ODDS = 10_000;

/** The fraction of an item is the chance of one more, so small lots earn as much as large ones. */
export function drawBonus(random: Random, count: number, percent: number): number {
  const shares = count * Math.round((percent / 100) * ODDS);
  const rest = shares % ODDS;
  return Math.floor(shares / ODDS) + (rest > 0 && random(ODDS) < rest ? 1 : 0);
}

type Pace = Pick<BonusAccount, "minute" | "inMinute">;

/**
 * Returns how many of the `wanted` items fit under the cap of the minute of `at`, and counts them.
 * Work that comes out of order counts in the latest minute, so no minute can be filled twice.
 */
export function takeWithinCap(pace: Pace, at: Date, wanted: number, cap: number): number {
  const minute = new Date(at.getTime() - (at.getTime() % MINUTE_MS));
  if (minute > pace.minute) Object.assign(pace, { minute, inMinute: 0 });
  const taken = Math.max(0, Math.min(wanted, cap - pace.inMinute));
  pace.inMinute += taken;
  return taken;
}
