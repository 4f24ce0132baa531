import { tradeStepRequest } from "@/lib/contracts/protocol/trades";
import type { NoticeKind } from "@/lib/contracts/protocol/vault";
import { notify } from "@/lib/core/inbox/notify";
import { playerCommand, type PlayerTurn } from "@/lib/core/ledger/command";
import { freeToGive } from "@/lib/core/module-api/withheld";
import { requireNotFrozen } from "@/lib/core/players/lock-players";
import type { Stack } from "@/lib/platform/base/asset";
import { Refusal } from "@/lib/platform/base/refusal";
import { requireOwnGame } from "@/lib/platform/db/site-mode";
import { clearChanges, hasChanges, loadChanges, saveChanges } from "./change-store";
import { changesAfter } from "./changes";
import { swap } from "./finish-trades";
import { afterStep, lockLeftMs, otherThan, type Trade } from "./rules";
import { loadTradeRule, shortIn, shortToOther } from "./shortages";
import { fillColumn, loadColumns, lockTrade, saveTrade } from "./store";
import { requireSumsAllowed, taxPercentWith } from "./sums";

const confirmations = (trade: Trade) =>
  Number(trade.initiatorConfirmed) + Number(trade.partnerConfirmed);

/**
 * The notice that a step sends to the other player, if any. `hasChanged` is true if that player has
 * changes to review.
 */
function noticeOf(before: Trade, after: Trade, hasChanged: boolean): NoticeKind | null {
  if (after.state !== before.state)
    return after.state === "open" ? "trade_accepted" : "trade_ended";
  if (after.state !== "open") return null;
  if (confirmations(before) > 0) return hasChanged ? "trade_changed" : null;
  if (confirmations(after) === 0) return null;
  return hasChanged ? "trade_changed" : "trade_confirmed";
}

/** Replaces a column. Returns whether the other player has a change to review in it. */
async function editColumn(turn: PlayerTurn, trade: Trade, owner: string, to: readonly Stack[]) {
  const { tx, player } = turn;
  const { id } = trade;
  const reviewer = otherThan(trade, player);
  const from = (await loadColumns(tx, [id]))(id, owner);
  await fillColumn(turn, id, owner, to, from);
  const changes = changesAfter((await loadChanges(tx, [id], reviewer))(id, owner), {
    from,
    to,
    reviewerGives: owner === reviewer,
    wasConfirmed: confirmations(trade) > 0,
  });
  await saveChanges(tx, { tradeId: id, reviewer, owner }, changes);
  // A player who edits a column has seen its contents, so they have nothing left to review there.
  await clearChanges(tx, id, player, owner);
  return changes.length > 0;
}

async function requireSwappable({ tx, catalog, player }: PlayerTurn, trade: Trade) {
  const { id, initiator, partner } = trade;
  const columnOf = await loadColumns(tx, [id]);
  const onTable = [...columnOf(id, initiator), ...columnOf(id, partner)];
  if (onTable.length === 0) throw new Refusal("trade_empty", "There is nothing to trade yet.");
  const isTradable = await loadTradeRule(tx, catalog, onTable);
  for (const giver of [initiator, partner]) {
    const items = columnOf(id, giver);
    requireSumsAllowed(catalog, items);
    const vault = await freeToGive(tx, giver, items);
    const [short] =
      giver === player
        ? shortIn(isTradable, vault, items)
        : shortToOther(isTradable, vault, items, trade);
    if (short)
      throw new Refusal("trade_short", `${giver} can no longer give all the "${short.asset}".`);
  }
}

export const stepTrade = playerCommand({
  name: "trade-step",
  input: tradeStepRequest,
  async run(turn, step) {
    const { tx, now, player } = turn;
    const { id } = step;
    const { trade, frozen } = await lockTrade(tx, id, player);
    const other = otherThan(trade, player);
    const countdownSeconds = turn.catalog.settings.trade.countdown_seconds;
    const next = {
      ...afterStep(trade, player, step, { now, countdownSeconds }),
      taxPercent: taxPercentWith(turn.catalog, "items" in step ? step.items : [], trade.taxPercent),
    };
    if (step.step !== "cancel" && step.step !== "refuse") {
      await requireOwnGame(tx);
      requireNotFrozen(frozen, player);
    }

    const hasChanged =
      "items" in step &&
      (await editColumn(turn, trade, step.step === "give" ? player : other, step.items));
    if (step.step === "confirm") {
      await requireSwappable(turn, trade);
      if (step.refuseIfLocked && lockLeftMs(trade, now) > 0 && (await hasChanges(tx, id, player)))
        throw new Refusal("trade_locked", "The offer has just changed: wait a few seconds.");
      await clearChanges(tx, id, player);
    }
    await saveTrade(tx, hasChanged ? { ...next, changedAt: now } : next);
    // If the other player has changes to review, tell them that and not just "confirmed". Otherwise
    // a player could withdraw their confirmation, swap a card, and confirm again unnoticed.
    const confirmsChange =
      step.step === "confirm" && confirmations(trade) === 0 && (await hasChanges(tx, id, other));
    const kind = noticeOf(trade, next, hasChanged || confirmsChange);
    await notify(turn, kind ? [{ player: other, kind, other: player, trade: id }] : [], {
      players: [other],
    });
    if (next.swapAt && next.swapAt <= now) await swap(turn, next, frozen);
    return { id };
  },
});
