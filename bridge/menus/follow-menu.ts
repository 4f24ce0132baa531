import { MAX_PLAYERS_ONLINE } from "@/lib/contracts/protocol/deliveries";
import type { MenuEntry, MenuRequest, MenuScreen } from "@/lib/contracts/protocol/menus";
import { say } from "../chat/messages";
import { sendLink } from "../chat/send-link";
import { moduleTasks, otherHandAction } from "../controls";
import { identifyHeld, identifyIfCard } from "../custody/identify-held";
import { depositAndSpend } from "../custody/take-item";
import { playSound } from "../game/chat";
import { callOnce } from "../site-calls";
import { showInChat, tellBriefly } from "./chat-screen";
import { showAsDialog } from "./dialog-screen";
import type { Viewer } from "./viewer";

/** Shows one of the site's answers, or carries out the task that it hands over. */
export async function showScreen(viewer: Viewer, answer: MenuScreen): Promise<void> {
  const { sound, task, thenTask, ...screen } = answer;
  const { bridge, game, uuid } = viewer;
  if (task) {
    // The module may have been turned off since the site was asked.
    const carryOut = moduleTasks(bridge).get(task.name);
    return carryOut ? carryOut(viewer, task.terms) : say(bridge, uuid, "menu.stale");
  }
  // A brief answer may come while the player is on another screen, whose buttons must still work.
  if (screen.isBrief) await tellBriefly(viewer, screen);
  else {
    bridge.tickets.voidCommits(uuid);
    const hasDialogs = game.dialect.dialogs && !bridge.turnedOff.has("dialogs");
    if (!hasDialogs || !(await showAsDialog(viewer, screen))) await showInChat(viewer, screen);
  }
  if (sound) await playSound(game, uuid, sound);
  if (thenTask) await moduleTasks(bridge).get(thenTask.name)?.(viewer, thenTask.terms);
}

export function askSite({ bridge, uuid: player }: Viewer, request: MenuRequest) {
  const tasks = [...moduleTasks(bridge).keys()];
  const asked = { ...request, ...(tasks.length > 0 && { tasks }) };
  return callOnce(bridge, (idempotencyKey) =>
    bridge.site("followMenu", asked, { player, idempotencyKey }),
  );
}

/** Asks the site for a screen, and shows it. With no step, that is the menu's first screen. */
export const openMenu = async (viewer: Viewer, request: MenuRequest = {}): Promise<void> =>
  showScreen(viewer, await askSite(viewer, request));

/** The card, pack or booster that a player may want to sell. */
export async function stackInHand({ bridge, game, uuid }: Viewer) {
  const identify = otherHandAction(bridge, "sell") ? identifyIfCard : identifyHeld;
  const held = await identify(bridge, game, uuid);
  return held && { asset: held.look.asset, amount: held.amount };
}

/** Deposits the stack that a screen named, if the player still holds it, and then takes the step. */
async function sellHeld(
  viewer: Viewer,
  { asset, amount }: NonNullable<MenuEntry["deposits"]>,
  step: MenuEntry["step"],
): Promise<void> {
  const { bridge, game, uuid } = viewer;
  const held = await identifyHeld(bridge, game, uuid);
  if (held?.look.asset !== asset || held.amount < amount)
    return say(bridge, uuid, "menu.hand_changed");
  const list = () => askSite(viewer, { step });
  const screen = await depositAndSpend(bridge, game, uuid, { ...held, amount }, list);
  if (screen) await showScreen(viewer, screen);
}

/** Does what the button with this ticket stands for. */
export async function pressButton(viewer: Viewer, ticket: number): Promise<void> {
  const { bridge, uuid } = viewer;
  const errand = bridge.tickets.spend(uuid, ticket);
  if (!errand) return say(bridge, uuid, "menu.stale");
  if ("rest" in errand) return showScreen(viewer, errand.rest);
  const { step, signsIn, showsHand, showsOnline, deposits } = errand.entry;
  // If the site's answer is lost, no new screen comes to void the other offers of this one.
  bridge.tickets.voidCommits(uuid);
  if (signsIn) return void (await sendLink(bridge, uuid, "sign_in.link"));
  if (deposits) return sellHeld(viewer, deposits, step);
  const held = showsHand ? await stackInHand(viewer) : undefined;
  const online = showsOnline ? [...bridge.online.keys()].slice(0, MAX_PLAYERS_ONLINE) : undefined;
  await openMenu(viewer, { step, held, online });
}
