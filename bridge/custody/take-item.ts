import type { ItemLook } from "@/lib/contracts/protocol/game-link";
import { say } from "../chat/messages";
import type { Bridge } from "../context";
import type { Game } from "../game/game";
import { markedWith } from "../game/items";
import { sendReports } from "../reporting/courier";
import { guardSteps, newGuard, runGuarded } from "./attempts";

export interface Taking {
  withdrawal: string;
  amount: number;
  look: ItemLook;
  quiet: boolean;
  /** An item predicate for the items to take. The default matches the withdrawal's mark. */
  matching?: string;
}

/**
 * Removes marked items, and journals a deposit of as many as the game says that it removed. Returns
 * that deposit, or undefined if it is not certain that any was removed.
 */
export async function takeItem(bridge: Bridge, game: Game, player: string, taking: Taking) {
  if (bridge.turnedOff.has("deposits")) return void (await say(bridge, player, "deposit.failed"));
  const { look, matching = markedWith(taking.withdrawal), ...taken } = taking;
  const guard = newGuard();
  const deposit = { ...taken, id: crypto.randomUUID(), player, label: look.name };
  const clear = `clear @s ${matching} ${taken.amount}`;
  const command = game.as(player, clear, guardSteps(guard, "result"));
  const { verdict } = await bridge.queues.custody(() =>
    runGuarded(bridge, game, { kind: "deposit", guard, deposit }, command),
  );
  if (verdict === 0) await say(bridge, player, "deposit.moved");
  if (verdict === "not_run") await say(bridge, player, "deposit.failed");
  return typeof verdict === "number" && verdict > 0 ? { ...deposit, amount: verdict } : undefined;
}

/**
 * Deposits items that are about to be opened or sold, and returns whether the site has credited
 * them all. If it has not, going on would spend other copies from the player's vault instead.
 */
export async function depositFirst(
  bridge: Bridge,
  game: Game,
  player: string,
  taking: Omit<Taking, "quiet">,
) {
  const taken = await takeItem(bridge, game, player, { ...taking, quiet: true });
  if (!taken) return false;
  await sendReports(bridge);
  // Another loop may have sent the deposit. Repeating it under its key only fetches the answer.
  const { id: idempotencyKey, withdrawal, amount, label: item } = taken;
  const { credited } = await bridge.site(
    "deposit",
    { withdrawal, amount },
    { player, idempotencyKey },
  );
  if (credited === taking.amount) return true;
  if (credited > 0) await say(bridge, player, "deposit.done", { item, amount: String(credited) });
  return false;
}
