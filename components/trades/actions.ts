"use server";

import { asPlayer, runAsPlayer } from "@/components/shell/run-command";
import { tradeRequest } from "@/lib/contracts/protocol/trades";
import { tradesOf } from "@/lib/features/trades/queries";
import { requestTrade } from "@/lib/features/trades/request-trade";
import { stepTrade } from "@/lib/features/trades/step-trade";
import { amountIn } from "@/lib/platform/base/asset";
import { attempt } from "@/lib/platform/base/attempt";
import { currentSite } from "@/lib/platform/site/site";

export const request = async (key: string, input: unknown) => asPlayer(requestTrade, key, input);
export const step = async (key: string, input: unknown) => asPlayer(stepTrade, key, input);

/**
 * Requests a trade that gives or asks for a card. If the two players already have one under way,
 * the card is added to it, unless it is past the point where a player may ask for cards.
 */
export const tradeCard = async (key: string, input: unknown) =>
  attempt(async () => {
    const { player, answer } = await runAsPlayer(requestTrade, key, input);
    const [trade] = await tradesOf(currentSite().db, player.uuid, answer.id);
    const { give, ask } = tradeRequest.parse(input);
    const name = give.length > 0 ? "give" : "ask";
    if (!trade || (name === "ask" && trade.state !== "requested"))
      return { ...answer, isLeftOut: true };

    const [column, wanted] = name === "give" ? [trade.mine.items, give] : [trade.theirs.items, ask];
    const added = wanted.filter(({ asset }) => amountIn(column, asset) === 0);
    if (added.length > 0)
      await runAsPlayer(stepTrade, `${key}-added`, {
        id: trade.id,
        step: name,
        items: [...column, ...added],
      });
    return { ...answer, isLeftOut: false };
  });
