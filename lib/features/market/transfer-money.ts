import { requireAsset } from "@/lib/content/catalog/catalog";
import { transferRequest } from "@/lib/contracts/protocol/market";
import { notify } from "@/lib/core/inbox/notify";
import { playerCommand, type PlayerTurn } from "@/lib/core/ledger/command";
import { vaultOf } from "@/lib/core/ledger/rules";
import { lockDealers } from "@/lib/core/players/lock-players";
import { requirePlayer } from "@/lib/core/players/queries";
import { settleOne } from "@/lib/core/progression/settle";
import { requirePrice } from "@/lib/platform/base/price";
import { Refusal } from "@/lib/platform/base/refusal";
import { countTransaction } from "./offers";

/** Sends cents to the player with this name or UUID, and tells them. It locks both players. */
export async function sendMoney(turn: PlayerTurn, to: string, amount: number) {
  const { tx, catalog, actor, player } = turn;
  requireAsset(catalog, "money");
  if (!catalog.settings.market.allow_transfers) {
    throw new Refusal("transfers_disabled", "Transfers between players are turned off.");
  }
  requirePrice(amount, "money");
  const { uuid: counterparty } = await requirePlayer(tx, to);
  await lockDealers(tx, player, counterparty);
  await countTransaction(turn);
  const moves = [
    { from: vaultOf(player), to: vaultOf(counterparty), asset: "money" as const, amount },
  ];
  const { operation } = await settleOne(turn, {
    kind: "transfer",
    actor,
    player,
    counterparty,
    moves,
  });
  await notify(turn, [
    { player: counterparty, kind: "paid", currency: "money", price: amount, other: player },
  ]);
  return { operation, payee: counterparty };
}

export const transferMoney = playerCommand({
  name: "transfer",
  input: transferRequest,
  run: async (turn, { to, amount }) => ({ id: (await sendMoney(turn, to, amount)).operation }),
});
