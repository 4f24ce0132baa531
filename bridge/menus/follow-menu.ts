import type { MenuEntry, MenuRequest, MenuScreen } from "@/lib/contracts/protocol/menus";
import { say } from "../chat/messages";
import { sendLink } from "../chat/send-link";
import { identifyHeld } from "../custody/identify-held";
import { depositAndSpend } from "../custody/take-item";
import { playSound } from "../game/chat";
import { callOnce } from "../site-calls";
import { showInChat } from "./chat-screen";
import { showAsDialog } from "./dialog-screen";
import type { Viewer } from "./viewer";

async function show(viewer: Viewer, { sound, ...screen }: MenuScreen): Promise<void> {
  const { bridge, game, uuid } = viewer;
  bridge.tickets.voidCommits(uuid);
  const hasDialogs = game.dialect.dialogs && !bridge.turnedOff.has("dialogs");
  if (!hasDialogs || !(await showAsDialog(viewer, screen))) await showInChat(viewer, screen);
  if (sound) await playSound(game, uuid, sound);
}

const askSite = ({ bridge, uuid: player }: Viewer, request: MenuRequest) =>
  callOnce(bridge, (idempotencyKey) =>
    bridge.site("followMenu", request, { player, idempotencyKey }),
  );

/** Asks the site for a screen, and shows it. With no step, that is the menu's first screen. */
export const openMenu = async (viewer: Viewer, request: MenuRequest = {}): Promise<void> =>
  show(viewer, await askSite(viewer, request));

async function stackInHand({ bridge, game, uuid }: Viewer) {
  const held = await identifyHeld(bridge, game, uuid);
  return held && { asset: held.look.asset, amount: held.amount };
}

/** Shows what the stack in hand would fetch at this price, and asks the player to confirm. */
export const offerHeld = async (viewer: Viewer, price: number): Promise<void> =>
  openMenu(viewer, { price, held: await stackInHand(viewer) });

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
  if (screen) await show(viewer, screen);
}

/** Does what the button with this ticket stands for. */
export async function pressButton(viewer: Viewer, ticket: number): Promise<void> {
  const { bridge, uuid } = viewer;
  const errand = bridge.tickets.spend(uuid, ticket);
  if (!errand) return say(bridge, uuid, "menu.stale");
  if ("rest" in errand) return show(viewer, errand.rest);
  const { step, signsIn, showsHand, deposits } = errand.entry;
  // If the site's answer is lost, no new screen comes to void the other offers of this one.
  bridge.tickets.voidCommits(uuid);
  if (signsIn) return void (await sendLink(bridge, uuid, "sign_in.link"));
  if (deposits) return sellHeld(viewer, deposits, step);
  await openMenu(viewer, { step, held: showsHand ? await stackInHand(viewer) : undefined });
}
