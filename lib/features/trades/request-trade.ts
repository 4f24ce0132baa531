import { and, eq, inArray } from "drizzle-orm";
import { tradeRequest } from "@/lib/contracts/protocol/trades";
import { notify } from "@/lib/core/inbox/notify";
import { playerCommand } from "@/lib/core/ledger/command";
import { lockDealers } from "@/lib/core/players/lock-players";
import { requirePlayer } from "@/lib/core/players/queries";
import { Refusal } from "@/lib/platform/base/refusal";
import { addMs, HOUR_MS, MINUTE_MS } from "@/lib/platform/base/time";
import { spendAllowance, type RateLimit } from "@/lib/platform/db/rate-limit";
import { onlyRow } from "@/lib/platform/db/raw";
import { requireOwnGame } from "@/lib/platform/db/site-mode";
import { expireTrade } from "./finish-trades";
import { isActive } from "./rules";
import { fillColumn, saveTrade } from "./store";
import { taxPercentWith } from "./sums";
import { isUnderWay, trades } from "./tables";

const MAX_STARTED = 10;
const REQUESTS: RateLimit = { name: "trade-request", max: 10, windowMs: MINUTE_MS };

/**
 * Requests a trade. Two players have at most one trade under way, so a second request returns the
 * existing trade and leaves its columns as they are.
 */
export const requestTrade = playerCommand({
  name: "trade-request",
  input: tradeRequest,
  async run(turn, { give, ask, ...request }) {
    const { tx, now, player } = turn;
    await requireOwnGame(tx);
    const { uuid: partner } = await requirePlayer(tx, request.partner);
    await lockDealers(tx, player, partner);

    const pair = [player, partner];
    const [existing] = await tx
      .select()
      .from(trades)
      .where(and(isUnderWay, inArray(trades.initiator, pair), inArray(trades.partner, pair)));
    if (existing && isActive(existing, now)) {
      if (existing.state === "requested" && existing.partner === player) {
        await saveTrade(tx, { ...existing, state: "open" });
        await notify(turn, [
          { player: partner, kind: "trade_accepted", other: player, trade: existing.id },
        ]);
      }
      return { id: existing.id };
    }
    if (existing) await expireTrade(turn, existing);

    if ((await tx.$count(trades, and(isUnderWay, eq(trades.initiator, player)))) >= MAX_STARTED) {
      throw new Refusal(
        "too_many_trades",
        `A player has at most ${MAX_STARTED} requests under way.`,
      );
    }
    await spendAllowance({ db: tx, now: () => now }, REQUESTS, player);
    const expiresAt = addMs(now, turn.catalog.settings.trade.duration_hours * HOUR_MS);
    const taxPercent = taxPercentWith(turn.catalog, [...give, ...ask]);
    const { id } = onlyRow(
      await tx
        .insert(trades)
        .values({ initiator: player, partner, state: "requested", expiresAt, taxPercent })
        .returning(),
    );
    await fillColumn(turn, id, player, give);
    await fillColumn(turn, id, partner, ask);
    await notify(turn, [{ player: partner, kind: "trade_requested", other: player, trade: id }]);
    return { id };
  },
});
