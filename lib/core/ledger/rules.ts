import type { OperationKind } from "@/lib/contracts/protocol/operations";
import type { Actor } from "@/lib/platform/base/actor";
import type { Asset } from "@/lib/platform/base/asset";

/** Where a player's things can be. Each has a balance. */
export type Custody = "vault" | "escrow" | "game";

/**
 * Where things are created and destroyed. A source has no balance row, since every transaction
 * would have to wait for that row's lock.
 */
export type Source =
  | "imports"
  | "drops"
  | "grants"
  | "removals"
  | "rewards"
  | "openings"
  | "shop"
  | "recycling"
  | "tax"
  | "economy"
  /** Where a module's items come from when they are deposited, and go when they are delivered. */
  | "world"
  | "corrections";

export type Account = { place: Custody; player: string } | { place: Source; player?: undefined };

export const vaultOf = (player: string): Account => ({ place: "vault", player });
export const escrowOf = (player: string): Account => ({ place: "escrow", player });
export const gameOf = (player: string): Account => ({ place: "game", player });
export const source = (place: Source): Account => ({ place });

export interface Move {
  from: Account;
  to: Account;
  asset: Asset;
  amount: number;
}

/** One thing that happened, and all that it moved. */
export interface Operation {
  kind: OperationKind;
  actor: Actor;
  player: string;
  /** The other player, in a deal between two. */
  counterparty?: string | undefined;
  moves: readonly Move[];
  detail?: Record<string, string | number | boolean>;
}

export interface Entry {
  place: Custody | Source;
  player: string | null;
  asset: Asset;
  amount: number;
}

/**
 * Turns each move into a debit and a credit, netted by account and asset. The entries of each asset
 * therefore sum to zero.
 */
export function toEntries(moves: readonly Move[]): Entry[] {
  const entries = new Map<string, Entry>();
  const add = ({ place, player }: Account, asset: Asset, amount: number) => {
    const key = `${place} ${player} ${asset}`;
    const before = entries.get(key)?.amount ?? 0;
    entries.set(key, { place, player: player ?? null, asset, amount: before + amount });
  };
  for (const { from, to, asset, amount } of moves) {
    if (!Number.isSafeInteger(amount) || amount < 0) {
      throw new Error(`A move's amount must be a whole number from 0 up, not ${amount}.`);
    }
    add(from, asset, -amount);
    add(to, asset, amount);
  }
  return [...entries.values()].filter((entry) => entry.amount !== 0);
}
