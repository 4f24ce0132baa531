import type { ItemLook } from "@/lib/contracts/protocol/game-link";
import { say } from "../chat/messages";
import type { Bridge } from "../context";
import type { Game } from "../game/game";
import { markedWith } from "../game/items";
import { guardSteps, newGuard, runGuarded } from "./attempts";

interface Taking {
  withdrawal: string;
  amount: number;
  look: ItemLook;
  quiet: boolean;
  /** An item predicate for the items to take. The default matches the withdrawal's mark. */
  matching?: string;
}

/** Removes marked items, and journals a deposit of as many as the game says that it removed. */
export async function takeItem(bridge: Bridge, game: Game, player: string, taking: Taking) {
  const { look, matching = markedWith(taking.withdrawal), ...taken } = taking;
  const guard = newGuard();
  const deposit = { ...taken, id: crypto.randomUUID(), player, label: look.name };
  const clear = `clear @s ${matching} ${taken.amount}`;
  const command = game.as(player, clear, guardSteps(guard, "result"));
  const { verdict } = await bridge.queues.custody(() =>
    runGuarded(bridge, game, { kind: "deposit", guard, deposit }, command),
  );
  if (verdict === 0) await say(bridge, player, "deposit.moved");
  return typeof verdict === "number" && verdict > 0;
}
