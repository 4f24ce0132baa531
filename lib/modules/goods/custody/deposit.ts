import { parseInput, requirePrice } from "@/module-kit/shared";
import {
  jobTurn,
  playerCommandOf,
  requireAsset,
  requireModule,
  requireRoomToSell,
  requireServer,
  type Actor,
  type Context,
} from "@/module-kit/site";
import { checkRequest, depositRequest } from "../protocol";
import { goodsSettings, saleCurrency } from "../settings";
import { admitStack } from "./admit";
import { recordDeposit } from "./credit";
import { noteServer } from "./servers";

/** For a plugin, which gives the stack back to the player if this refuses it. */
export const depositGoods = playerCommandOf("goods", {
  name: "goods-deposit",
  input: depositRequest,
  authorize: requireServer,
  async run(turn, { mark, claimant, ...offered }, { db }) {
    requireServer(turn.actor);
    const serverId = turn.actor.id;
    const { stack } = await admitStack(turn, await goodsSettings(db), serverId, offered);
    await noteServer(turn.tx, serverId, {});
    return recordDeposit(turn, stack, { id: crypto.randomUUID(), serverId, claimant, mark });
  },
});

/** Gives the refusal that a deposit, or the sale that follows it, would meet now. */
export async function checkGoods(context: Context, actor: Actor, player: string, input: unknown) {
  requireServer(actor);
  requireModule(context.db, "goods");
  const { sale, ...offered } = parseInput(checkRequest, input);
  const settings = await goodsSettings(context.db);
  return jobTurn(context, async (job) => {
    const turn = { ...job, actor, player };
    const { stack, asset } = await admitStack(turn, settings, actor.id, offered);
    if (sale) {
      const { price, currency = saleCurrency(settings, turn.catalog) } = sale;
      requireAsset(turn.catalog, currency);
      requirePrice(price, currency);
      await requireRoomToSell(turn);
    }
    return { asset, amount: stack.count };
  });
}
