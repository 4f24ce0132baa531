import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import { fillText } from "@/lib/contracts/minecraft/text/write";
import type { ItemLook } from "@/lib/contracts/protocol/game-link";
import { groupBy } from "@/lib/platform/base/lists";
import type { Bridge } from "../context";
import { playSound, showTitle } from "../game/chat";
import { TRIGGERS } from "../game/scoreboard";
import type { Deposit } from "../journal";
import { button, codeOf, named, say, textOf, unlessLost } from "./messages";

/** Caps the messages to one player, because an hour's drops can arrive together after an outage. */
const MAX_DROPS_ANNOUNCED = 5;

async function sound(bridge: Bridge, uuid: string, key: string): Promise<void> {
  if (bridge.game && bridge.online.has(uuid))
    await unlessLost(playSound(bridge.game, uuid, textOf(bridge, key)));
}

export async function announceDrops(bridge: Bridge, drops: { player: string; asset: string }[]) {
  for (const [uuid, found] of groupBy(drops, ({ player }) => player)) {
    for (const { asset } of found.slice(-MAX_DROPS_ANNOUNCED)) {
      const pack = bridge.profile?.openables.find((one) => one.asset === asset)?.name;
      const value = `/trigger ${TRIGGERS.open} set ${codeOf(asset)}`;
      const open = button(bridge, "open", { action: "run_command", value });
      await say(bridge, uuid, "drop.message", { pack: pack ?? escapeMarkup(asset), open });
    }
    await sound(bridge, uuid, "drop.sound");
  }
}

export async function announceCards(
  bridge: Bridge,
  uuid: string,
  cards: { look: ItemLook; isNew: boolean }[],
): Promise<void> {
  for (const { look, isNew } of cards)
    await say(bridge, uuid, isNew ? "opening.new_card" : "opening.card", { card: named(look) });
  // Show the last new card as the title, because a booster's guaranteed card comes last.
  const card = cards.findLast(({ isNew }) => isNew)?.look.name;
  if (card === undefined || !bridge.game) return;
  const text = (key: string) => fillText(textOf(bridge, `opening.new_card_${key}`), { card });
  await unlessLost(showTitle(bridge.game, uuid, text("title"), text("subtitle")));
  await sound(bridge, uuid, "opening.new_card_sound");
}

export async function announceDeposit(
  bridge: Bridge,
  { player, label: item, quiet }: Deposit,
  { credited, held }: { credited: number; held: number },
): Promise<void> {
  if (credited > 0 && !quiet)
    await say(bridge, player, "deposit.done", { item, amount: String(credited) });
  if (held > 0) await say(bridge, player, "deposit.held", { item, amount: String(held) });
}
