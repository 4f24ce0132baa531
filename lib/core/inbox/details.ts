import { flowsOf } from "@/lib/core/ledger/flows";
import type { LoadedOperation } from "@/lib/core/ledger/read-operations";

/** The details that a notice shows about its operation, from the point of view of `player`. */
export function detailsFrom(operation: LoadedOperation, player: string) {
  const { id, kind, actor, entries, undone } = operation;
  const deal = undone ?? operation;
  const isFirstParty = deal.player === player;
  const { gave, got } = flowsOf(player, entries);
  // The first party of a sale or a fill is its seller, and that of a transfer is its sender.
  const reverses = undone && {
    id: undone.id,
    kind: undone.kind,
    at: undone.createdAt,
    isFirstParty,
  };
  return {
    other: isFirstParty ? deal.counterparty : deal.player,
    trade: Number(deal.detail.trade) || null,
    operation: { id, kind, isByStaff: actor.startsWith("account:"), gave, got, reverses },
  };
}
