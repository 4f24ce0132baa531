import { splitCard, type Stack } from "@/lib/platform/base/asset";
import { MAX_RECYCLED_STACKS, MAX_STACK } from "@/lib/platform/base/limits";

/**
 * The duplicates to recycle: all but one copy of each plain card, and never a holo. The list is cut
 * to the limits of a single recycling.
 */
export function duplicatesIn(held: readonly Stack[]): Stack[] {
  let room = MAX_STACK;
  return held
    .filter(({ asset }) => splitCard(asset)?.holo === false)
    .flatMap(({ asset, amount }) => {
      const spare = Math.min(amount - 1, room);
      room -= spare;
      return spare > 0 ? [{ asset, amount: spare }] : [];
    })
    .slice(0, MAX_RECYCLED_STACKS);
}
