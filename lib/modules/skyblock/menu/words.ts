// Every function here gives MiniMessage, in which what players wrote is escaped.
import { escapeMarkup } from "@/module-kit/shared";
import { shownName, type Listener } from "@/module-kit/site";
import { islandName, type Nameable } from "../island-name";
import type { DeckVerdict } from "../protocol";
import { inColourOf, type Faction } from "../world/factions";
import type { Position } from "../world/grid";
import { commandOf } from "./steps";

export const factionWord = ({ t }: Listener, faction: Faction): string =>
  inColourOf(faction, t(`skyblock.factions.${faction}`));

export const playerWord = (player: Nameable["owner"]): string => escapeMarkup(shownName(player));

export const islandWord = ({ t }: Listener, island: Nameable): string =>
  escapeMarkup(islandName(t, island));

/** In the order of the game's debug screen. */
export const placeWord = ({ x, y, z }: Position): string => `${x} ${y} ${z}`;

export function durationWord({ t }: Listener, seconds: number): string {
  if (seconds < 120) return t("skyblock.menu.time.seconds", { count: Math.ceil(seconds) });
  const count = Math.ceil(seconds / 60);
  if (count < 120) return t("skyblock.menu.time.minutes", { count });
  return t("skyblock.menu.time.hours", { count: Math.round(count / 60) });
}

/** How long it is from now until then, or since then. */
export const spanWord = (listener: Listener, then: Date): string =>
  durationWord(listener, Math.abs(then.getTime() - listener.context.now().getTime()) / 1000);

export function shortcutsLine({ t }: Listener): string {
  const [menu, home] = [commandOf("island"), commandOf("home")];
  return `<gray>${t("skyblock.menu.main.shortcuts", { menu, home })}`;
}

export function verdictLine({ t }: Listener, verdict: DeckVerdict): string {
  if (verdict.result === "unreadable") return t("skyblock.bridges.verdicts.unreadable");
  if (verdict.result === "valid") return t("skyblock.bridges.verdicts.valid", { ...verdict });
  return t(`skyblock.bridges.verdicts.${verdict.result}`, { place: placeWord(verdict.at) });
}
