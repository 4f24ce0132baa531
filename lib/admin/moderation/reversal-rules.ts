import type { Hold } from "@/lib/core/escrow/holds";
import type { Amounts } from "@/lib/core/ledger/queries";
import { source, vaultOf, type Entry, type Move, type Source } from "@/lib/core/ledger/rules";
import { isCurrency, moduleKindOf, type Asset, type Stack } from "@/lib/platform/base/asset";
import { sum } from "@/lib/platform/base/lists";

export type PlayerStack = Stack & { player: string };

export interface ReversalPlan {
  /** The holds to end first, so that what a player must give back returns to their vault. */
  recalls: Hold[];
  moves: Move[];
  /**
   * What cannot be taken back from a player. The other side is still repaid with newly created
   * copies, unless the asset belongs to a module.
   */
  shortfall: PlayerStack[];
  /** The part of the shortfall that a game server is handing over, or may have handed over. */
  claimed: PlayerStack[];
}

const total = (holds: readonly Hold[]) => sum(holds.map(({ amount }) => amount));

/**
 * Plans the moves that undo these entries, through the corrections account. A player who gave
 * something gets all of it back in their vault. A player who received something returns it from
 * their vault first, then from escrow. The corrections account makes up what is still missing.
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

  const recovered = entries.map(({ player, asset, amount }) =>
    player && amount > 0 ? recover({ player, asset, amount }) : Math.max(0, amount),
  );

  // A module's asset may stand for a real item, so no more of it is given back than was recovered.
  const available = new Map<Asset, number>();
  for (const [line, { asset }] of entries.entries())
    if (moduleKindOf(asset))
      available.set(asset, (available.get(asset) ?? 0) + (recovered[line] ?? 0));

  for (const [line, { place, player, asset, amount }] of entries.entries()) {
    const account = player ? vaultOf(player) : source(place as Source);
    if (amount > 0) {
      plan.moves.push({ from: account, to: corrections, asset, amount: recovered[line] ?? 0 });
      continue;
    }
    const left = available.get(asset) ?? Infinity;
    const returned = Math.min(-amount, left);
    available.set(asset, left - returned);
    plan.moves.push({ from: corrections, to: account, asset, amount: returned });
  }
  return plan;
}

/**
 * The entries of a sale, with only the payment for `share` of its `whole` copies. The buyer's refund
 * and the tax are rounded down, and the seller gives back the difference.
 */
export function withPaymentFor(entries: readonly Entry[], share: number, whole: number): Entry[] {
  const scaled = ({ amount }: Entry) => Number((BigInt(amount) * BigInt(share)) / BigInt(whole));
  const isProceeds = ({ player, amount }: Entry) => Boolean(player) && amount > 0;
  const sums = entries.filter(({ asset }) => isCurrency(asset));
  const proceeds = -sum(sums.filter((entry) => !isProceeds(entry)).map(scaled));
  return entries
    .map((entry) =>
      sums.includes(entry)
        ? { ...entry, amount: isProceeds(entry) ? proceeds : scaled(entry) }
        : entry,
    )
    .filter(({ amount }) => amount !== 0);
}

/** How much of one player's asset a list holds. */
export const amountIn = (
  stacks: readonly { player: string; asset: string; amount: number }[],
  { player, asset }: PlayerStack,
): number => stacks.find((one) => one.player === player && one.asset === asset)?.amount ?? 0;
