import { parseText } from "@/lib/contracts/minecraft/text/parse";
import { MAX_WAIT_SECONDS } from "@/lib/contracts/protocol/deliveries";
import type { GameNotice, Receipt } from "@/lib/contracts/protocol/game-notices";
import { say } from "../chat/messages";
import { keepDoing, type Bridge } from "../context";
import { pause } from "../pacing";
import { whileRosterHolds } from "../site-calls";
import { chatButton } from "./chat-screen";
import { clickFor } from "./viewer";

/** Returns false if the player could not be reached. The site then keeps the notice for later. */
async function tellNotice(bridge: Bridge, { receipt: { player: uuid }, text, button }: GameNotice) {
  const { game, online } = bridge;
  if (!game || !online.has(uuid)) return false;
  await say(bridge, uuid, "notice", {
    notice: { runs: parseText(text) },
    button: chatButton(button.label, clickFor({ bridge, game, uuid }, button)),
  });
  return game.rcon.isOpen;
}

/** Tells players in chat of their sales, orders, trades and wishes, and learns their chat styles. */
export function keepTellingNotices(bridge: Bridge): Promise<void> {
  const { styles, tickets, timing, stopping } = bridge;
  let greeted = new Set<string>();
  let told: Receipt[] = [];
  return keepDoing(bridge, "telling notices", async () => {
    const { online, profile } = bridge;
    tickets.keepOnly(online);
    for (const uuid of styles.keys()) if (!online.has(uuid)) styles.delete(uuid);
    greeted = new Set([...greeted].filter((uuid) => online.has(uuid)));
    if (!profile?.hasMenus || online.size + told.length === 0)
      return pause(timing.pollMs, stopping);

    const players = [...online.keys()].map((uuid) => ({
      uuid,
      hasJoined: !greeted.has(uuid),
      style: styles.get(uuid),
    }));
    // A request that asks for a summary must not wait, or it would also sum up the next sale.
    const waitSeconds = online.size > 0 && greeted.size === online.size ? MAX_WAIT_SECONDS : 0;
    const answer = await whileRosterHolds(bridge, (signal) =>
      bridge.site("awaitNotices", { players, told, waitSeconds }, { signal }),
    );
    if (!answer) return;
    [greeted, told] = [new Set(online.keys()), []];
    for (const { uuid, style } of answer.styles) styles.set(uuid, style);
    for (const notice of answer.notices)
      if (await tellNotice(bridge, notice)) told.push(notice.receipt);
    if (told.length < answer.notices.length) await pause(timing.pollMs, stopping);
  });
}
