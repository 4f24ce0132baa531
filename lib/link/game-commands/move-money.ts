import { moneyLimits, openMoneyKinds } from "@/lib/content/catalog/economy-commands";
import { moneyRequest } from "@/lib/contracts/protocol/money";
import { countOpenPayments, movedInADay } from "@/lib/core/deliveries/money";
import { queueDeliveries } from "@/lib/core/deliveries/queue";
import { playerCommand } from "@/lib/core/ledger/command";
import { lockDealers } from "@/lib/core/players/lock-players";
import { Refusal } from "@/lib/platform/base/refusal";
import { signal } from "@/lib/platform/db/live";
import { requireOwnGame } from "@/lib/platform/db/site-mode";
import { reserveMoney } from "./money-moves";

/**
 * The most top-ups and cash-outs that a player may have open. Uncertain ones count too, so that a
 * broken set-up cannot flood staff with deliveries to decide.
 */
const MAX_OPEN = 3;

/** Asks for a top-up or a cash-out, which a server that the player is on then carries out. */
export const moveMoney = playerCommand({
  name: "money-move",
  input: moneyRequest,
  async run(turn, { kind, amount }) {
    const { tx, catalog, now, player } = turn;
    await requireOwnGame(tx);
    if (!openMoneyKinds(catalog).includes(kind))
      throw new Refusal("economy_disabled", "Money does not move this way on this site.");
    const { least, most, perDay } = moneyLimits(catalog);
    if (amount < least || amount > most)
      throw new Refusal("amount_out_of_range", `amount must be from ${least} to ${most} cents.`);
    await lockDealers(tx, player);
    if ((await countOpenPayments(tx, player)) >= MAX_OPEN)
      throw new Refusal("too_many_payments", `At most ${MAX_OPEN} may be open for one player.`);
    if (perDay > 0 && (await movedInADay(tx, now, player, kind)) + amount > perDay)
      throw new Refusal("daily_limit_reached", `At most ${perDay} cents move each way in a day.`);
    const id = crypto.randomUUID();
    if (kind === "cash_out") await reserveMoney(turn, amount, id);
    await queueDeliveries(turn, [{ id, player, kind, amount }]);
    await signal(tx, { players: [player] });
    return { id };
  },
});
