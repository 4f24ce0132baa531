import type { TradeStep } from "@/lib/contracts/protocol/trades";
import { TRADE_LOCK_MS } from "@/lib/platform/base/limits";
import { Refusal } from "@/lib/platform/base/refusal";
import { addMs } from "@/lib/platform/base/time";
import type { trades } from "./tables";

export type Trade = typeof trades.$inferSelect;

export const otherThan = (trade: Trade, player: string): string =>
  player === trade.initiator ? trade.partner : trade.initiator;

export const isActive = (trade: Trade, now: Date): boolean =>
  (trade.state === "requested" || trade.state === "open") && trade.expiresAt > now;

/** Any change voids both confirmations and the countdown. */
export const revised = (trade: Trade): Trade => ({
  ...trade,
  revision: trade.revision + 1,
  initiatorConfirmed: false,
  partnerConfirmed: false,
  swapAt: null,
  swapFailed: false,
});

/**
 * How long the trade stays locked. A change dated far in the future does not lock it, since that
 * means that the clock was set back.
 */
export function lockLeftMs({ changedAt }: Pick<Trade, "changedAt">, now: Date): number {
  const age = changedAt ? now.getTime() - changedAt.getTime() : Infinity;
  return Math.abs(age) < TRADE_LOCK_MS ? TRADE_LOCK_MS - age : 0;
}

function confirmed(trade: Trade, player: string, swapAt: Date): Trade {
  const next = {
    ...trade,
    swapFailed: false,
    [player === trade.initiator ? "initiatorConfirmed" : "partnerConfirmed"]: true,
  };
  return next.initiatorConfirmed && next.partnerConfirmed
    ? { ...next, swapAt: trade.swapAt ?? swapAt }
    : next;
}

/**
 * Returns the trade after one player's step, or refuses. The command checks and saves the items.
 */
export function afterStep(
  trade: Trade,
  player: string,
  step: TradeStep,
  { now, countdownSeconds }: { now: Date; countdownSeconds: number },
): Trade {
  if (!isActive(trade, now)) throw new Refusal("trade_closed", "This trade is over.");
  const isInitiator = player === trade.initiator;
  const isRequest = trade.state === "requested";

  if (step.step === "cancel") return { ...trade, state: "cancelled", swapAt: null };
  if (step.step === "accept" || step.step === "refuse") {
    if (isInitiator) throw new Refusal("forbidden", "Only the other player answers a request.");
    return step.step === "accept"
      ? { ...trade, state: "open" }
      : { ...trade, state: "refused", swapAt: null };
  }
  if (isRequest && !isInitiator)
    throw new Refusal("trade_not_accepted", "Accept the request first.");
  if (step.step === "ask" && !isRequest) {
    throw new Refusal(
      "forbidden",
      "Once a request is accepted, each player fills their own column.",
    );
  }
  if (step.step !== "confirm") return revised(trade);
  if (step.revision !== trade.revision)
    throw new Refusal("trade_changed", "The offer has changed: look at it again.");
  // However short the countdown, the player has until the end of the lock to back out.
  const waitMs = Math.max(countdownSeconds * 1000, lockLeftMs(trade, now));
  return confirmed(trade, player, addMs(now, waitMs));
}
