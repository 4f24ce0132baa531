import { MENU_ALONE, named, say } from "../chat/messages";
import { ASKS_FOR_CODE, sendLink } from "../chat/send-link";
import { otherHandAction, type Request } from "../controls";
import { identifyHeld, identifyIfCard } from "../custody/identify-held";
import { takeItem } from "../custody/take-item";
import { isOperator } from "../game/server-files";
import { openMenu, pressButton, stackInHand } from "../menus/follow-menu";
import { SiteError } from "../site/client";
import { openPack, openUsedPack } from "./open-pack";

/** `/trigger classeur` gives a sign-in link and the menu. With a value, it is a button of the menu. */
async function link(request: Request): Promise<void> {
  const { bridge, uuid, value } = request;
  if (!bridge.profile?.hasMenus) return void (await sendLink(bridge, uuid, "sign_in.link"));
  if (value === ASKS_FOR_CODE) return void (await sendLink(bridge, uuid, "sign_in.link", true));
  if (value === MENU_ALONE) return openMenu(request);
  if (value !== 1) return pressButton(request, value);
  const signInUrl = await sendLink(bridge, uuid, "sign_in.link").catch(async (error: unknown) => {
    // A player who gets no link can still look at their binder.
    if (!(error instanceof SiteError) || error.code !== "offline_login_disabled") throw error;
    return void (await say(bridge, uuid, "sign_in.disabled"));
  });
  await openMenu({ ...request, signInUrl });
}

async function deposit(request: Request): Promise<void> {
  const { bridge, game, uuid } = request;
  const otherwise = otherHandAction(bridge, "deposit");
  const held = await (otherwise ? identifyIfCard : identifyHeld)(bridge, game, uuid);
  if (held) await takeItem(bridge, game, uuid, { ...held, quiet: false });
  else if (otherwise) await otherwise(request);
  else await say(bridge, uuid, "errors.empty_hand");
}

/** Shows what the card in hand would fetch at this price, and asks the player to confirm. */
async function sell(request: Request): Promise<void> {
  const [held, otherwise] = [await stackInHand(request), otherHandAction(request.bridge, "sell")];
  if (!held && otherwise) await otherwise(request);
  else await openMenu(request, { price: request.value, held });
}

/** `shownUntil` is when each player's cooldown ends. */
async function show(request: Request, shownUntil: Map<string, number>): Promise<void> {
  const { bridge, game, uuid } = request;
  const { cooldownSeconds = 0, radius = 0 } = bridge.profile?.show ?? {};
  for (const [other, until] of shownUntil) if (until <= performance.now()) shownUntil.delete(other);
  const seconds = Math.ceil(((shownUntil.get(uuid) ?? 0) - performance.now()) / 1000);
  if (seconds > 0 && !(await isOperator(bridge.host.server, uuid)))
    return say(bridge, uuid, "show.cooldown", { seconds: String(seconds) });
  const held = await identifyHeld(bridge, game, uuid);
  if (!held) return say(bridge, uuid, "errors.empty_hand");
  shownUntil.set(uuid, performance.now() + cooldownSeconds * 1000);
  const audience = radius > 0 ? { uuid, radius } : "everyone";
  await say(bridge, uuid, "show.message", { item: named(held.look) }, audience);
}

/** What each of TRIGGERS does. */
export function createActions() {
  const shownUntil = new Map<string, number>();
  return {
    link,
    open: ({ bridge, game, uuid, value }: Request) => openPack(bridge, game, uuid, value),
    deposit,
    show: (request: Request) => show(request, shownUntil),
    sell,
    use: ({ bridge, game, uuid, value }: Request) =>
      openUsedPack(bridge, game, uuid, value === 2 ? "off" : "main"),
  };
}
