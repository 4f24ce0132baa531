import { check } from "./model";
import { TradingModel } from "./trade-model";

const OPEN = ["pending", "claimed", "uncertain"];
const RETRY_MS = 5000;
const STUCK_MS = 5 * 60_000;

/** The model, with items and money on their way between the site and the game. */
export class DeliveryModel extends TradingModel {
  deliveries = [];
  counts = { ...this.counts, "top_up done": 0, "cash_out done": 0, "item done": 0 };

  deliveriesIn = (...states) => this.deliveries.filter(({ state }) => states.includes(state));

  holds() {
    const held = this.deliveriesIn(...OPEN).filter(({ kind }) => kind !== "top_up");
    return [
      ...super.holds(),
      ...held.map((delivery) => ({
        ...delivery,
        takeBack: delivery.state === "pending" ? () => this.abandon(delivery) : undefined,
      })),
    ];
  }

  abandon(delivery) {
    delivery.state = "over";
    if (delivery.kind !== "top_up") this.add(delivery.player, delivery.asset, delivery.amount);
  }

  complete(delivery) {
    const { id, kind, player, asset, amount } = delivery;
    delivery.state = "over";
    this.counts[`${kind} done`]++;
    if (kind === "top_up") this.add(player, asset, amount);
    if (kind !== "item") return;
    this.add(player, asset, amount);
    this.moveToGame(player, asset, amount);
    this.withdrawals.push({ id, asset, out: amount });
  }

  send(player, stack) {
    const apply = ({ deliveries: [id] }) => {
      this.add(player, stack.asset, -stack.amount);
      this.deliveries.push({ ...stack, id, player, kind: "item", state: "pending" });
    };
    return [this.spending(player, stack), apply];
  }

  moveMoney(player, { kind, amount }) {
    const stack = { asset: "money", amount };
    const open = this.deliveriesIn(...OPEN).filter((d) => d.player === player && d.kind !== "item");
    const reasons = {
      ...this.spending(player, ...(kind === "cash_out" ? [stack] : [])),
      amount_out_of_range: amount < 100,
      too_many_payments: open.length >= 3,
    };
    const apply = ({ id }) => {
      if (kind === "cash_out") this.add(player, "money", -amount);
      this.deliveries.push({ ...stack, id, player, kind, state: "pending" });
    };
    return [reasons, apply];
  }

  cancelDelivery(player, { id }) {
    const delivery = this.deliveries.find((one) => one.id === id);
    const reasons = {
      not_found: delivery.player !== player,
      delivery_closed: delivery.state !== "pending",
    };
    return [reasons, () => this.abandon(delivery)];
  }

  claim(_, { players: [player] }) {
    const apply = ({ deliveries }) => {
      for (const delivery of this.deliveriesIn("pending")) {
        if (delivery.player !== player || this.frozen.has(player)) continue;
        if (delivery.retryAt > this.now()) continue;
        Object.assign(delivery, { state: "claimed", claimedAt: this.now() });
      }
      const claimed = this.deliveriesIn("claimed");
      check(deliveries.length === claimed.length, "deliveries claimed");
      for (const delivery of claimed)
        delivery.claim = deliveries.find(({ id }) => id === delivery.id).claim;
    };
    return [{}, apply];
  }

  acknowledge(_, { outcomes: [{ claim, result }] }) {
    const delivery = this.deliveriesIn("claimed").find((one) => one.claim === claim);
    const apply = ({ accepted }) => {
      check(accepted === 1, "outcomes accepted");
      if (result === "done") this.complete(delivery);
      else if (result === "failed") this.abandon(delivery);
      else if (result === "uncertain") delivery.state = result;
      else Object.assign(delivery, { state: "pending", retryAt: this.now() + RETRY_MS });
    };
    return [{}, apply];
  }

  decideDelivery(_, { id, decision, reason }) {
    const delivery = this.deliveries.find((one) => one.id === id);
    const isStuck = delivery.state === "claimed" && delivery.claimedAt < this.now() - STUCK_MS;
    const reasons = {
      reason_required: !reason,
      delivery_closed: delivery.state !== "uncertain" && !isStuck,
    };
    return [reasons, () => this[decision === "delivered" ? "complete" : "abandon"](delivery)];
  }
}
