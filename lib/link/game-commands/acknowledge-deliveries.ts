import {
  DROPPED_ITEM,
  outcomesRequest,
  rollbackRequest,
  type Outcome,
} from "@/lib/contracts/protocol/deliveries";
import { requireServer } from "@/lib/core/deliveries/claim";
import { isStackKind } from "@/lib/core/deliveries/kinds";
import {
  changeDelivery,
  lockClaims,
  lockDoneSince,
  type Delivery,
} from "@/lib/core/deliveries/store";
import { command, jobTurn, type Turn } from "@/lib/core/ledger/command";
import { installedModules } from "@/lib/core/module-api/switches";
import type { Actor } from "@/lib/platform/base/actor";
import { parseInput } from "@/lib/platform/base/parse-input";
import { addMs } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import { signal } from "@/lib/platform/db/live";
import { abandonDelivery, completeDelivery } from "./delivery-moves";

/**
 * The wait before a deferred delivery can be claimed again, so that a server does not spin on it.
 */
const RETRY_MS = 5000;

async function apply(turn: Turn, delivery: Delivery, outcome: Outcome): Promise<unknown> {
  const { result, reason = null, detail = null, mark = null } = outcome;
  const isOfValue = isStackKind(delivery.kind) || delivery.kind === "command";
  switch (result) {
    case "done":
      return completeDelivery(turn, delivery, { detail, mark: isOfValue ? mark : null });
    case "failed":
      return abandonDelivery(turn, delivery, { state: "failed", reason, detail });
    case "uncertain":
      return changeDelivery(turn, delivery.id, { state: "uncertain", reason, detail });
    case "deferred": {
      if (delivery.kind === "item" && delivery.text === DROPPED_ITEM)
        return abandonDelivery(turn, delivery, { state: "cancelled", reason });
      const retryAt = addMs(turn.now, RETRY_MS);
      return changeDelivery(turn, delivery.id, { state: "pending", reason, retryAt });
    }
  }
}

/**
 * Records the outcomes of a server's claims. Only the first outcome of a claim counts, so a server
 * can safely resend them until it gets an answer.
 */
export async function acknowledgeDeliveries(context: Context, actor: Actor, input: unknown) {
  requireServer(actor);
  const { outcomes } = parseInput(outcomesRequest, input);
  return jobTurn(context, async (job) => {
    const turn = { ...job, actor };
    const claims = outcomes.map(({ claim }) => claim);
    const open = await lockClaims(turn, actor.id, claims);
    for (const delivery of open) {
      const outcome = outcomes.find(({ claim }) => claim === delivery.claim);
      if (outcome) await apply(turn, delivery, outcome);
    }
    const needsStaff = outcomes.some(({ result }) => result === "failed" || result === "uncertain");
    await signal(turn.tx, {
      players: open.map(({ player }) => player),
      ...(needsStaff && { servers: true }),
    });
    return { accepted: open.length, repeated: outcomes.length - open.length };
  });
}

/**
 * A server reports that its world was rolled back to `mark`. The deliveries done since then become
 * uncertain: inventories are saved apart from the world, so the items may or may not have survived.
 */
export const reportRollback = command({
  name: "rollback",
  input: rollbackRequest,
  authorize: requireServer,
  async run(turn, { mark, claimant }, { db }) {
    const { actor } = turn;
    requireServer(actor);
    // The modules come first, since they may lock auctions, which must be locked before players.
    let ofModules = 0;
    for (const { onRollback } of installedModules(db))
      ofModules += (await onRollback?.(turn, { serverId: actor.id, claimant, mark }, db)) ?? 0;
    const undone = await lockDoneSince(turn, actor.id, claimant, mark);
    for (const { id } of undone)
      await changeDelivery(turn, id, { state: "uncertain", reason: "rolled_back" });
    if (undone.length > 0)
      await signal(turn.tx, { players: undone.map(({ player }) => player), servers: true });
    return { uncertain: undone.length + ofModules };
  },
});
