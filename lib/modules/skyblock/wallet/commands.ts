import { Refusal, sum } from "@/module-kit/shared";
import {
  itemKeeper,
  lockDealers,
  playerCommandOf,
  requireOwnGame,
  sendMoney,
  whyItemsWait,
} from "@/module-kit/site";
import { payOwedBonus } from "../bonus/pay";
import { INPUTS } from "../islands/inputs";
import en from "../messages/en.json";
import { loadSky } from "../store/sky";

// Neither command changes the world, so neither takes SkyBlock's lock.

/** A payment is one of the core's transfers, with their limits, their flags and their reversal. */
export const payPlayer = playerCommandOf("skyblock", {
  name: "skyblock-pay",
  input: INPUTS.pay,
  async run(turn, { player, amount }) {
    const { operation, payee } = await sendMoney(turn, player, amount);
    return { operation, player: payee };
  },
});

/** Queues the whole claim box for the host. Each stack arrives once the player has a free slot. */
export const emptyBox = playerCommandOf("skyblock", {
  name: "skyblock-empty-box",
  input: INPUTS.empty_box,
  async run(turn, _input, { db }) {
    const { tx, now, player } = turn;
    await lockDealers(tx, player);
    await requireOwnGame(tx);
    const { hostId } = await loadSky(tx, now);
    const obstacle = await whyItemsWait(db, hostId);
    if (obstacle || hostId === null)
      throw new Refusal("sky_box_closed", en.skyblock.box.waits[obstacle ?? "no_server"]);
    await payOwedBonus(turn, [player]);
    const { sent, left } = await itemKeeper().send(turn, hostId);
    if (sent.length === 0) throw new Refusal("sky_box_empty", en.failure.sky_box_empty);
    return { sent: sum(sent.map(({ amount }) => amount)), left };
  },
});
