import type { MoneyKind } from "@/lib/contracts/protocol/money";
import type { OperationKind } from "@/lib/contracts/protocol/operations";
import type { PlayerTurn } from "@/lib/core/ledger/command";
import { escrowOf, source, vaultOf, type Account } from "@/lib/core/ledger/rules";
import { settleOne } from "@/lib/core/progression/settle";

// The callers have locked the player. A top-up moves nothing until the game has confirmed it.

type Leg = [kind: OperationKind, from: Account, to: Account];

function move(turn: PlayerTurn, [kind, from, to]: Leg, amount: number, delivery: string) {
  const { actor, player } = turn;
  const moves = [{ from, to, asset: "money" as const, amount }];
  return settleOne(turn, { kind, actor, player, moves, detail: { delivery } });
}

export const reserveMoney = (turn: PlayerTurn, amount: number, delivery: string) =>
  move(turn, ["dispatch", vaultOf(turn.player), escrowOf(turn.player)], amount, delivery);

export const refundMoney = (turn: PlayerTurn, amount: number, delivery: string) =>
  move(turn, ["return", escrowOf(turn.player), vaultOf(turn.player)], amount, delivery);

export function completeMoney(turn: PlayerTurn, kind: MoneyKind, amount: number, delivery: string) {
  const leg: Leg =
    kind === "top_up"
      ? [kind, source("economy"), vaultOf(turn.player)]
      : [kind, escrowOf(turn.player), source("economy")];
  return move(turn, leg, amount, delivery);
}
