import type { MoneyKind } from "@/lib/contracts/protocol/money";
import { release, setAside } from "@/lib/core/escrow/moves";
import type { PlayerTurn } from "@/lib/core/ledger/command";
import { escrowOf, source, vaultOf } from "@/lib/core/ledger/rules";
import { settleOne } from "@/lib/core/progression/settle";

// The callers have locked the player. A cash-out waits in escrow until the game confirms it, and a
// top-up moves nothing until then.

const cashOut = ({ player }: PlayerTurn, amount: number, delivery: string) =>
  ({ player, asset: "money", amount, detail: { delivery } }) as const;

export const reserveMoney = (turn: PlayerTurn, amount: number, delivery: string) =>
  setAside(turn, "dispatch", cashOut(turn, amount, delivery));

export const refundMoney = (turn: PlayerTurn, amount: number, delivery: string) =>
  release(turn, cashOut(turn, amount, delivery));

export function completeMoney(turn: PlayerTurn, kind: MoneyKind, amount: number, delivery: string) {
  const { actor, player } = turn;
  const [from, to] =
    kind === "top_up"
      ? [source("economy"), vaultOf(player)]
      : [escrowOf(player), source("economy")];
  const moves = [{ from, to, asset: "money" as const, amount }];
  return settleOne(turn, { kind, actor, player, moves, detail: { delivery } });
}
