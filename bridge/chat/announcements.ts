import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import { fillText } from "@/lib/contracts/minecraft/text/write";
import type { ItemLook } from "@/lib/contracts/protocol/game-link";
import type { Bridge } from "../context";
import { playSound, showTitle } from "../game/chat";
import { TRIGGERS } from "../game/scoreboard";
import type { Deposit } from "../journal";
import { button, codeOf, named, say, textOf, unlessLost } from "./messages";
import { wordingFor } from "./style";

export interface DrawnCard {
  look: ItemLook;
  isNew: boolean;
}

/** Plays the sound that `key` names in messages.yml. */
export async function sound(bridge: Bridge, uuid: string, key: string): Promise<void> {
  if (bridge.game && bridge.online.has(uuid))
    await unlessLost(playSound(bridge.game, uuid, textOf(bridge, uuid, key)));
}

export const packName = (bridge: Bridge, uuid: string, asset: string): string =>
  wordingFor(bridge, uuid)?.openables.find((one) => one.asset === asset)?.name ??
  escapeMarkup(asset);

/** Tells a player that a pack has dropped into their vault. */
export function announceDrop(bridge: Bridge, uuid: string, asset: string): Promise<void> {
  // Without the pack's number, the command opens any pack.
  const typed = `/trigger ${TRIGGERS.open}`;
  const click = { action: "run_command", value: `${typed} set ${codeOf(asset)}` } as const;
  const open = { ...button(bridge, uuid, "open", click), typed };
  return say(bridge, uuid, "drop.message", { pack: packName(bridge, uuid, asset), open });
}

export async function listCards(bridge: Bridge, uuid: string, cards: DrawnCard[]): Promise<void> {
  for (const { look, isNew } of cards)
    await say(bridge, uuid, isNew ? "opening.new_card" : "opening.card", { card: named(look) });
}

export async function announceCards(bridge: Bridge, uuid: string, cards: DrawnCard[]) {
  await listCards(bridge, uuid, cards);
  // Show the last new card as the title, because a booster's guaranteed card comes last.
  const card = cards.findLast(({ isNew }) => isNew)?.look.name;
  if (card === undefined || !bridge.game) return;
  const text = (key: string) => fillText(textOf(bridge, uuid, `opening.new_card_${key}`), { card });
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
