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
 * Deposits items, and then calls `spend` to open or sell them. Returns its answer, or undefined if
 * the site has not credited them all, since `spend` would then use other copies from the vault.
 * The player is told of the deposit only if the items end up staying in their vault.
 */
export async function depositAndSpend<Answer>(
  bridge: Bridge,
  game: Game,
  player: string,
  taking: Omit<Taking, "quiet">,
  spend: () => Promise<Answer>,
): Promise<Answer | undefined> {
  const taken = await takeItem(bridge, game, player, { ...taking, quiet: true });
  if (!taken) return undefined;
  const { id: idempotencyKey, withdrawal, amount, label: item } = taken;
  const tellOf = (count: number) =>
    say(bridge, player, "deposit.done", { item, amount: String(count) });
  try {
    await sendReports(bridge);
    // Another loop may have sent the deposit. Repeating it under its key only fetches the answer.
    const call = { player, idempotencyKey };
    const { credited } = await bridge.site("deposit", { withdrawal, amount }, call);
    if (credited === taking.amount) return await spend();
    if (credited > 0) await tellOf(credited);
    return undefined;
  } catch (error) {
    // A deposit that the site has yet to receive is announced when it does.
    const unsent = bridge.journal.state.deposits.find(({ id }) => id === idempotencyKey);
    if (unsent) unsent.quiet = false;
    else await tellOf(amount);
    throw error;
  }
}
