import type { Stack } from "@/lib/platform/base/asset";
import { groupBy, sum } from "@/lib/platform/base/lists";
import type { Entry } from "./rules";

/** What one operation did to one player's things. */
export interface Flows {
  gave: Stack[];
  got: Stack[];
  /** What moved from the player's vault to their escrow. It is still theirs. */
  setAside: Stack[];
  /** What moved from the player's escrow back to their vault. */
  released: Stack[];
}

/**
 * The vault and the escrow count as one place, so an item that is listed and then sold is given
 * only once. Over a player's whole history, `got` minus `gave` is what they have on the site.
 */
export function flowsOf(player: string, lines: readonly Entry[]): Flows {
  const own = lines.filter((line) => line.player === player);
  const changes = [...groupBy(own, (line) => line.asset)].map(([asset, ofAsset]) => {
    const changeIn = (place: Entry["place"]) =>
      sum(ofAsset.filter((line) => line.place === place).map((line) => line.amount));
    return { asset, vault: changeIn("vault"), escrow: changeIn("escrow") };
  });
  const stacks = (amountOf: (change: { vault: number; escrow: number }) => number) =>
    changes
      .map((change) => ({ asset: change.asset, amount: amountOf(change) }))
      .filter(({ amount }) => amount > 0);
  return {
    gave: stacks(({ vault, escrow }) => -(vault + escrow)),
    got: stacks(({ vault, escrow }) => vault + escrow),
    setAside: stacks(({ vault, escrow }) => Math.min(-vault, escrow)),
    released: stacks(({ vault, escrow }) => Math.min(vault, -escrow)),
  };
}
