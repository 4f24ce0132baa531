import { parseText } from "@/lib/contracts/minecraft/text/parse";
import {
  DELIVERY_KINDS,
  MAX_WAIT_SECONDS,
  type ClaimedDelivery,
} from "@/lib/contracts/protocol/deliveries";
import { isMoneyKind } from "@/lib/contracts/protocol/money";
import { announceDrops } from "../chat/announcements";
import { say } from "../chat/messages";
import { sendLink } from "../chat/send-link";
import { keepDoing, type Bridge } from "../context";
import { tell } from "../game/chat";
import { CAN_RECEIVE, isFull } from "../game/items";
import { pause } from "../pacing";
import { claimantOf, sendReports } from "../reporting/courier";
import { SiteError } from "../site/client";
import { giveItem } from "./give-item";
import { refused, type Ending, type Handover } from "./handover";
import { moveMoney } from "./move-money";
import { isGift, runReward } from "./run-reward";
import { showTitle } from "./show-title";

const DONE = { result: "done" } as const;
const OFFLINE = { result: "deferred", reason: "offline" } as const;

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
    if (delivery.waitedFor !== "inventory_full")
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
    case "broadcast":
      await tell(game, kind === "message" ? { uuid } : "everyone", [{ runs: parseText(text) }]);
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

/**
 * Waits for deliveries for the players online. The request is cancelled when someone joins or
 * leaves. Anything that the site had claimed by then is returned by the next call.
 */
async function claim(bridge: Bridge): Promise<ClaimedDelivery[]> {
  const { online, stopping, bells } = bridge;
  const waiting = new AbortController();
  const watching = (async () => {
    while (bridge.online === online && !waiting.signal.aborted && !stopping.aborted)
      await bells.roster.wait(MAX_WAIT_SECONDS * 1000, waiting.signal);
    waiting.abort();
  })();
  const request = {
    players: [...online.keys()],
    kinds: DELIVERY_KINDS.filter((kind) => bridge.settings.economy || !isMoneyKind(kind)),
    waitSeconds: MAX_WAIT_SECONDS,
    claimant: claimantOf(bridge),
    writesNames: true,
  };
  try {
    return (await bridge.site("claimDeliveries", request, { signal: waiting.signal })).deliveries;
  } catch (error) {
    if (waiting.signal.aborted) return [];
    throw error;
  } finally {
    waiting.abort();
    await watching;
  }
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
    });
  }
}

export const keepDelivering = (bridge: Bridge): Promise<void> =>
  keepDoing(bridge, "delivering", () => deliverBatch(bridge));
