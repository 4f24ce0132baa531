import { and, sql } from "drizzle-orm";
import type { NoticeKind } from "@/lib/contracts/protocol/vault";
import { notify } from "@/lib/core/inbox/notify";
import { jobTurn, type Turn } from "@/lib/core/ledger/command";
import { source, vaultOf, type Move } from "@/lib/core/ledger/rules";
import { freeToGive } from "@/lib/core/module-api/withheld";
import { settleOne } from "@/lib/core/progression/settle";
import { amountIn, isCurrency, type Stack } from "@/lib/platform/base/asset";
import { workThrough } from "@/lib/platform/base/work-through";
import type { Context } from "@/lib/platform/db/context";
import { timeParam } from "@/lib/platform/db/raw";
import { siteMode } from "@/lib/platform/db/site-mode";
import { otherThan, revised, type Trade } from "./rules";
import { loadTradeRule, shortIn } from "./shortages";
import { loadColumns, lockTrade, saveTrade } from "./store";
import { taxesOn } from "./sums";
import { isUnderWay, trades } from "./tables";

const FINISHED_PER_RUN = 100;

const tellBoth = (turn: Turn, trade: Trade, kind: NoticeKind, operation?: number) =>
  notify(
    turn,
    [trade.initiator, trade.partner].map((player) => ({
      player,
      kind,
      other: otherThan(trade, player),
      trade: trade.id,
      operation,
    })),
  );

/** Hands a column to the other player, less the tax on its sums. */
function movesOf(trade: Trade, giver: string, items: readonly Stack[]): Move[] {
  const [from, to] = [vaultOf(giver), vaultOf(otherThan(trade, giver))];
  const taxes = taxesOn(items, trade.taxPercent);
  return [
    ...items.map(({ asset, amount }) => ({
      from,
      to,
      asset,
      amount: amount - amountIn(taxes, asset),
    })),
    ...taxes.map((tax) => ({ from, to: source("tax"), ...tax })),
  ];
}

/**
 * Swaps the columns, after checking that both players can still give theirs. If one cannot, nothing
 * moves and both must confirm again.
 */
export async function swap(turn: Turn, trade: Trade, frozen: readonly string[]): Promise<void> {
  const { tx, catalog } = turn;
  const { id, initiator, partner } = trade;
  const columnOf = await loadColumns(tx, [id]);
  const isMirror = (await siteMode(tx)) === "mirror";
  const onTable = [...columnOf(id, initiator), ...columnOf(id, partner)];
  const isTradable = await loadTradeRule(tx, catalog, onTable);
  const moves: Move[] = [];
  for (const giver of [initiator, partner]) {
    const items = columnOf(id, giver);
    const canGive =
      !isMirror &&
      !frozen.includes(giver) &&
      shortIn(isTradable, await freeToGive(tx, giver, items), items).length === 0;
    if (!canGive) {
      await saveTrade(tx, { ...revised(trade), swapFailed: true });
      return tellBoth(turn, trade, "trade_failed");
    }
    moves.push(...movesOf(trade, giver, items));
  }
  // A row of the log or the inbox names only the first few things that moved, so sums come first.
  moves.sort((a, b) => Number(isCurrency(b.asset)) - Number(isCurrency(a.asset)));
  const actor = { kind: "player", id: initiator } as const;
  const { operation } = await settleOne(turn, {
    kind: "trade",
    actor,
    player: initiator,
    counterparty: partner,
    moves,
    detail: { trade: id },
  });
  await saveTrade(tx, { ...trade, state: "completed", swapAt: null });
  await tellBoth(turn, trade, "trade_completed", operation);
}

export async function expireTrade(turn: Turn, trade: Trade): Promise<void> {
  await saveTrade(turn.tx, { ...trade, state: "expired", swapAt: null });
  await tellBoth(turn, trade, "trade_ended");
}

/**
 * Swaps the trades whose countdown has ended, and closes those that have expired. Each trade is
 * read again under its locks, so that it ends only once.
 */
export async function finishDueTrades(context: Context): Promise<void> {
  const due = await context.db
    .select({ id: trades.id })
    .from(trades)
    .where(and(isUnderWay, sql`least(swap_at, expires_at) <= ${timeParam(context.now())}`));
  await workThrough(due, FINISHED_PER_RUN, ({ id }) =>
    jobTurn(context, async (turn) => {
      const { trade, frozen } = await lockTrade(turn.tx, id);
      if (trade.state !== "open" && trade.state !== "requested") return;
      if (trade.swapAt && trade.swapAt <= turn.now) await swap(turn, trade, frozen);
      else if (trade.expiresAt <= turn.now) await expireTrade(turn, trade);
    }),
  );
}
