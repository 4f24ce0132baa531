import { parseText } from "@/lib/contracts/minecraft/text/parse";
import {
  DELIVERY_KINDS,
  MAX_WAIT_SECONDS,
  DROPPED_ITEM,
  type ClaimedDelivery,
  type DeliveryKind,
} from "@/lib/contracts/protocol/deliveries";
import { isMoneyKind } from "@/lib/contracts/protocol/money";
import { announceDrop } from "../chat/announcements";
import { announceDrops } from "../chat/drops";
import { say } from "../chat/messages";
import { sendLink } from "../chat/send-link";
import { withLink } from "../chat/with-link";
import { keepDoing, type Bridge } from "../context";
import { tell } from "../game/chat";
import { CAN_RECEIVE, isFull } from "../game/items";
import { pause } from "../pacing";
import { claimantOf, sendReports } from "../reporting/courier";
import { SiteError } from "../site/client";
import { whileRosterHolds } from "../site-calls";
import { giveItem } from "./give-item";
import { refused, type Ending, type Handover } from "./handover";
import { moveMoney } from "./move-money";
import { isGift, runReward } from "./run-reward";
import { showTitle } from "./show-title";

const DONE = { result: "done" } as const;
const OFFLINE = { result: "deferred", reason: "offline" } as const;

const isDrop = ({ kind, text }: ClaimedDelivery) => kind === "item" && text === DROPPED_ITEM;

const needsRoom = ({ kind, text, template = text }: ClaimedDelivery) =>
  kind === "item" || (kind === "command" && isGift(template));

/**
 * Checks that the player is online and, if need be, has a free slot. Unlike a real attempt, these
 * checks are not echoed to operators. `full` remembers whose inventory is full, so that the game is
 * not asked again for each of their stacks.
 */
async function obstacleTo({ bridge, game, delivery }: Handover, full: Set<string>) {
  const { uuid } = delivery.player;
  if (!needsRoom(delivery)) return (await game.passes(`if entity ${uuid}`)) ? undefined : OFFLINE;
  if (!full.has(uuid)) {
    if (await game.passes(`as ${uuid} ${CAN_RECEIVE}`)) return undefined;
    if (!(await isFull(game, uuid))) return OFFLINE;
    full.add(uuid);
    if (delivery.waitedFor !== "inventory_full" && !isDrop(delivery))
      await say(bridge, uuid, "withdrawal.inventory_full");
  }
  return { result: "deferred", reason: "inventory_full" } as const;
}

async function carryOut(handover: Handover): Promise<Ending> {
  const { bridge, game, delivery } = handover;
  const { kind, text, player } = delivery;
  const { uuid } = player;
  switch (kind) {
    case "item":
      return giveItem(handover);
    case "command":
      return runReward(handover);
    case "top_up":
    case "cash_out":
      return moveMoney(handover);
    case "title":
      return showTitle(handover);
    case "message":
      await tell(game, { uuid }, withLink(parseText(text)));
      return DONE;
    case "broadcast":
      await tell(game, "everyone", [{ runs: parseText(text) }]);
      return DONE;
    case "drop":
      await announceDrops(bridge, [{ player: uuid, asset: text }]);
      return DONE;
    case "sign_in":
      return sendLink(bridge, uuid, "sign_in.requested").then(
        () => DONE,
        (error: unknown) => {
          if (error instanceof SiteError && error.status > 0) return refused(error.message);
          throw error;
        },
      );
  }
}

/** A kind that this server does not carry out is not claimed, so it waits for another server. */
function isCarriedOut({ settings, turnedOff }: Bridge, kind: DeliveryKind): boolean {
  if (kind === "item") return !turnedOff.has("withdrawals");
  if (kind === "command") return !turnedOff.has("rewards");
  return settings.economy || !isMoneyKind(kind);
}

/**
 * Waits for deliveries for the players online. If the request is cancelled, anything that the site
 * had claimed by then is returned by the next call.
 */
async function claim(bridge: Bridge): Promise<ClaimedDelivery[]> {
  const request = {
    players: [...bridge.online.keys()],
    kinds: DELIVERY_KINDS.filter((kind) => isCarriedOut(bridge, kind)),
    waitSeconds: MAX_WAIT_SECONDS,
    claimant: claimantOf(bridge),
    writesNames: true,
  };
  const answer = await whileRosterHolds(bridge, (signal) =>
    bridge.site("claimDeliveries", request, { signal }),
  );
  return answer?.deliveries ?? [];
}

async function deliverBatch(bridge: Bridge): Promise<void> {
  const { journal, stopping, queues } = bridge;
  const { attempts, reports } = journal.state;
  await sendReports(bridge);
  // List the claims already begun before asking for more. The site's answer may include one that is
  // acknowledged, and so leaves the journal, while that answer is on its way.
  const begun = new Set([...attempts, ...reports].map((one) => "claim" in one && one.claim));
  const claimed = await claim(bridge);
  const fresh = claimed.filter(({ claim }) => !begun.has(claim));
  if (fresh.length === 0 && claimed.length > 0) await pause(bridge.timing.pollMs * 2, stopping);
  const full = new Set<string>();
  for (const delivery of fresh) {
    await queues.custody(async () => {
      const { game, online } = bridge;
      // If the player cannot be reached, defer the delivery so that another server can make it.
      const isAway = !game || !online.has(delivery.player.uuid) || stopping.aborted;
      const handover = isAway ? undefined : { bridge, game, delivery };
      const ending = handover
        ? ((await obstacleTo(handover, full)) ?? (await carryOut(handover)))
        : OFFLINE;
      if (ending) reports.push({ claim: delivery.claim, ...ending });
      // The site puts a drop that cannot be given at once back in the vault.
      if (ending && delivery.item && isDrop(delivery))
        await announceDrop(bridge, delivery.player.uuid, delivery.item.asset);
    });
  }
}

export const keepDelivering = (bridge: Bridge): Promise<void> =>
  keepDoing(bridge, "delivering", () => deliverBatch(bridge));
