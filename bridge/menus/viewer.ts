import { parseText, plainText, type TextRun } from "@/lib/contracts/minecraft/text/parse";
import type { MenuEntry, MenuScreen } from "@/lib/contracts/protocol/menus";
import { cannotClick } from "../chat/style";
import type { Asker } from "../controls";
import { TRIGGERS } from "../game/scoreboard";
import { inOneStyle, type Click } from "../game/text";
import type { Errand } from "../tickets";

const MAX_RUNS = 6;
const MAX_LINE_LENGTH = 160;

/** The number that a screen asks for, if any, and the command that it is typed after. */
export function promptOf({ pricePrompt, numberPrompt }: MenuScreen) {
  const prompt = numberPrompt ?? pricePrompt;
  const trigger = numberPrompt ? `${TRIGGERS.link}.${numberPrompt.trigger}` : TRIGGERS.sell;
  return prompt && { ...prompt, command: `/trigger ${trigger} set ` };
}

/** A player who is being shown a screen. */
export interface Viewer extends Asker {
  /** The sign-in link that the player has just been given, if any. */
  signInUrl?: string;
}

/** Parses a line of a screen, without its gradients and cut short, so that a screen has room. */
export function runsOf(markup: string): TextRun[] {
  const runs = parseText(markup);
  const letters = [...plainText(runs)];
  if (letters.length > MAX_LINE_LENGTH)
    return [{ ...runs[0], text: `${letters.slice(0, MAX_LINE_LENGTH).join("")}…` }];
  return runs.length > MAX_RUNS ? inOneStyle(runs) : runs;
}

export function ticketFor({ bridge, uuid }: Viewer, errand: Errand): Click {
  const ticket = bridge.tickets.issue(uuid, errand, cannotClick(bridge, uuid));
  return { action: "run_command", value: `/trigger ${TRIGGERS.link} set ${ticket}` };
}

export const isButton = ({ step, url, signsIn }: MenuEntry): boolean =>
  Boolean(step ?? url ?? signsIn);

export function clickFor(viewer: Viewer, entry: MenuEntry): Click {
  const { bridge, uuid, signInUrl } = viewer;
  const url = entry.signsIn && !cannotClick(bridge, uuid) ? signInUrl : entry.url;
  return url ? { action: "open_url", value: url } : ticketFor(viewer, { entry });
}
