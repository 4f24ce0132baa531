import { lockWaiting } from "@/lib/core/deliveries/store";
import { holdsOf, recallHolds } from "@/lib/core/escrow/holds";
import type { PlayerTurn, Turn } from "@/lib/core/ledger/command";
import { vaultContents } from "@/lib/core/ledger/queries";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { lockAuctionsOf } from "@/lib/features/market/auctions/holds";
import type { Stack } from "@/lib/platform/base/asset";
import type { Db } from "@/lib/platform/db/database";
import { holdKinds } from "./hold-kinds";

/** Locks the players, and everything that could end one of their holds without their lock. */
export async function lockHolders(turn: Turn, players: string[]): Promise<void> {
  await lockPlayers(turn.tx, [...players, ...(await lockAuctionsOf(turn.tx, players))]);
  await lockWaiting(turn, players);
}

/**
 * Ends as many of a player's holds as it takes for their vault to cover a stack. Returns how much
 * of the stack the vault then covers. Call `lockHolders` first.
 */
export async function recallStack(turn: PlayerTurn, db: Db, { asset, amount }: Stack) {
  const { tx, player } = turn;
  let inVault = (await vaultContents(tx, player)).get(asset) ?? 0;
  if (inVault >= amount) return amount;
  for (const hold of await holdsOf(tx, holdKinds(db), [player])) {
    if (hold.asset !== asset || !hold.recallable || inVault >= amount) continue;
    await recallHolds(turn, holdKinds(db), [hold]);
    inVault += hold.amount;
  }
  return Math.min(amount, inVault);
}
