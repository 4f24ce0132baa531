import type { DeliveryKind, Outcome } from "@/lib/contracts/protocol/deliveries";
import { claimDeliveries } from "@/lib/core/deliveries/claim";
import { acknowledgeDeliveries } from "@/lib/link/game-commands/acknowledge-deliveries";
import { sendToGame } from "@/lib/link/game-commands/send-to-game";
import { CAST, castMember } from "./cast";
import { give } from "./collecting";
import { asPlayer, type Stage } from "./stage";

async function answerAll(
  { context, server }: Stage,
  kinds: DeliveryKind[],
  outcome: Omit<Outcome, "claim">,
): Promise<void> {
  const players = CAST.map(({ uuid }) => uuid);
  for (;;) {
    const { deliveries } = await claimDeliveries(context, server, { players, kinds });
    if (deliveries.length === 0) return;
    const outcomes = deliveries.map(({ claim }) => ({ claim, ...outcome }));
    await acknowledgeDeliveries(context, server, { outcomes });
  }
}

/** Leaves an uncertain delivery for staff to decide. */
export async function loseTrackOfDelivery(stage: Stage): Promise<void> {
  const player = castMember(3);
  const stack = { asset: "holo:nature_fox", amount: 1 } as const;
  await give(stage, player, stack.asset, stack.amount);
  await sendToGame(stage.context, asPlayer(player.uuid), player.uuid, stack);
  await answerAll(stage, ["item"], { result: "uncertain", reason: "interrupted" });
}

/** Marks the queued messages as delivered. Weeks of them would otherwise fill the chat at once. */
export const skipOldMessages = (stage: Stage): Promise<void> =>
  answerAll(stage, ["message", "broadcast"], { result: "done" });
