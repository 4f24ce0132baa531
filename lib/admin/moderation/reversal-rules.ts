import type { OperationKind } from "@/lib/contracts/protocol/operations";
import type { Hold } from "@/lib/core/escrow/holds";
import type { Amounts } from "@/lib/core/ledger/queries";
import { source, vaultOf, type Entry, type Move, type Source } from "@/lib/core/ledger/rules";
import type { Stack } from "@/lib/platform/base/asset";
import { sum } from "@/lib/platform/base/lists";

/** The others leave offers or items in the game behind, which a compensation cannot undo. */
export const REVERSIBLE_KINDS: readonly OperationKind[] = [
  "trade",
  "sale",
  "fill",
  "transfer",
  "grant",
  "shop",
  "recycling",
];

export type PlayerStack = Stack & { player: string };

export interface ReversalPlan {
  /** What is ended first, to bring back to a vault what its owner must give back. */
  recalls: Hold[];
  moves: Move[];
  /** What cannot be taken back, and is therefore created. */
  shortfall: PlayerStack[];
  /** The part of the shortfall that a game server is handing over, or may have handed over. */
  claimed: PlayerStack[];
}

const total = (holds: readonly Hold[]) => sum(holds.map(({ amount }) => amount));

/**
 * Undoes entries through the corrections account. Whoever gave gets it all back, in their vault.
 * Whoever got gives it back from their vault, then from escrow, and corrections make up the rest.
 */
export function planReversal(
  entries: readonly Entry[],
  vaults: ReadonlyMap<string, Amounts>,
  holds: readonly Hold[] = [],
): ReversalPlan {
  const corrections = source("corrections");
  const plan: ReversalPlan = { recalls: [], moves: [], shortfall: [], claimed: [] };

  function recover({ player, asset, amount: owed }: PlayerStack): number {
    const inVault = vaults.get(player)?.get(asset) ?? 0;
    if (inVault >= owed) return owed;
    const own = holds.filter((hold) => hold.player === player && hold.asset === asset);
    const recalls = own.filter(({ recallable }) => recallable);
    const recovered = Math.min(owed, inVault + total(recalls));
    const claimed = Math.min(owed - recovered, total(own) - total(recalls));
    plan.recalls.push(...recalls);
    if (recovered < owed) plan.shortfall.push({ player, asset, amount: owed - recovered });
    if (claimed > 0) plan.claimed.push({ player, asset, amount: claimed });
    return recovered;
  }

  for (const { place, player, asset, amount } of entries) {
    const account = player ? vaultOf(player) : source(place as Source);
    if (amount < 0) plan.moves.push({ from: corrections, to: account, asset, amount: -amount });
    else {
      const recovered = player ? recover({ player, asset, amount }) : amount;
      plan.moves.push({ from: account, to: corrections, asset, amount: recovered });
    }
  }
  return plan;
}

/** How much of one player's asset a list holds. */
export const amountIn = (
  stacks: readonly { player: string; asset: string; amount: number }[],
  { player, asset }: PlayerStack,
): number => stacks.find((one) => one.player === player && one.asset === asset)?.amount ?? 0;
