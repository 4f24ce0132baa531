import { unknownAsset } from "@/lib/content/catalog/catalog";
import type { Turn } from "@/lib/core/ledger/command";
import { isRegistered } from "@/lib/core/ledger/register-assets";
import { escrowOf, vaultOf, type Operation } from "@/lib/core/ledger/rules";
import { settleOne } from "@/lib/core/progression/settle";
import { moduleKindOf, type Stack } from "@/lib/platform/base/asset";

// The caller locks the player first, and opens or closes the matching hold in the same transaction.
// A hold that ends in a deal or a delivery does not call `release`: its own operation moves the
// stack out of `escrowOf(player)`.

type Held = Stack & Pick<Operation, "player" | "detail">;

/**
 * Moves a stack from the player's vault to their escrow, where it is theirs but cannot be spent.
 */
export async function setAside(turn: Turn, kind: Operation["kind"], held: Held) {
  const { player, asset, amount, detail } = held;
  if (moduleKindOf(asset) && !(await isRegistered(turn.tx, asset))) throw unknownAsset(asset);
  const moves = [{ from: vaultOf(player), to: escrowOf(player), asset, amount }];
  return settleOne(turn, { kind, actor: turn.actor, player, moves, detail });
}

/** Moves a stack from the player's escrow back to their vault. */
export function release(turn: Turn, { player, asset, amount, detail }: Held) {
  const moves = [{ from: escrowOf(player), to: vaultOf(player), asset, amount }];
  return settleOne(turn, { kind: "return", actor: turn.actor, player, moves, detail });
}
