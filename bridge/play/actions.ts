import { escapeMarkup } from "@/lib/contracts/minecraft/text/escape";
import { cardAsset } from "@/lib/platform/base/asset";
import { distinct } from "@/lib/platform/base/lists";
import { announceCards } from "../chat/announcements";
import { codeOf, named, say } from "../chat/messages";
import { sendLink } from "../chat/send-link";
import type { Bridge } from "../context";
import { takeItem } from "../custody/take-item";
import type { Game } from "../game/game";
import { heldItem } from "../game/items";
import { isOperator } from "../game/server-files";
import { pause, retryDelayMs } from "../pacing";
import { sendReports } from "../reporting/courier";
import { SiteError } from "../site/client";
import { identifyImported } from "./imported-item";

const OPENING_TRIES = 3;

export interface Request {
  bridge: Bridge;
  game: Game;
  uuid: string;
  /** The trigger's score. It is 1 unless the player used `/trigger … set`. */
  value: number;
}

/**
 * Asks the site what the marked item in hand is. Because this comes first, no item is taken while
 * the site is down or does not know it.
 */
async function identifyMarked({ bridge, game, uuid }: Request) {
  const held = await heldItem(game, uuid);
  if (!held) return undefined;
  const { item } = await bridge.site("getMarkedItem", { id: held.withdrawal });
  return { ...held, look: item };
}

const identifyHeld = async (request: Request) =>
  (await identifyMarked(request)) ?? identifyImported(request.bridge, request.game, request.uuid);

/** Opens a pack. Every try has the same idempotency key, so a lost answer opens no second pack. */
async function openOnSite(bridge: Bridge, player: string, asset: string) {
  const idempotencyKey = crypto.randomUUID();
  for (let tries = 1; ; tries++) {
    try {
      return (await bridge.site("open", { asset }, { player, idempotencyKey })).cards;
    } catch (error) {
      // After a 503, as after no answer, the pack may have been opened.
      const isUnanswered = error instanceof SiteError && [0, 503].includes(error.status);
      if (!isUnanswered || tries === OPENING_TRIES) throw error;
      await pause(retryDelayMs(bridge.timing, tries), bridge.stopping);
    }
  }
}

/**
 * Chooses the pack that was clicked, else the one in hand, else any in the vault. Returns undefined
 * if there is none, and null if the pack in hand could not be taken.
 */
async function choosePack(request: Request): Promise<string | null | undefined> {
  const { bridge, game, uuid, value } = request;
  const assets = bridge.profile?.openables.map(({ asset }) => asset) ?? [];
  if (value !== 1) return assets.find((asset) => codeOf(asset) === value);
  // Do not look for an imported item. The plugin's packs are not imported, and an unknown item in
  // hand must not stop the opening.
  const held = await identifyMarked(request);
  if (held && assets.includes(held.look.asset)) {
    if (!(await takeItem(bridge, game, uuid, { ...held, amount: 1, quiet: true }))) return null;
    await sendReports(bridge);
    return held.look.asset;
  }
  const { vault } = await bridge.site("getPlayer", {}, { player: uuid });
  return assets.find((asset) => vault[asset]);
}

async function open(request: Request): Promise<void> {
  const { bridge, uuid } = request;
  const pack = await choosePack(request);
  if (pack === undefined) await say(bridge, uuid, "opening.no_pack");
  if (!pack) return;
  const drawn = await openOnSite(bridge, uuid, pack);
  const assets = drawn.map(({ id, holo }) => cardAsset(id, holo));
  // The pack is already opened, so announce its cards even if their names cannot be fetched.
  const looks = await bridge
    .site("getItems", { assets: distinct(assets).join(",") })
    .catch(() => undefined);
  const cards = drawn.map(({ id, holo, new: isNew }) => {
    const asset = cardAsset(id, holo);
    const bare = { asset, name: escapeMarkup(id), lore: [], glint: holo, model: null };
    return { look: looks?.rows.find((row) => row.asset === asset) ?? bare, isNew };
  });
  await announceCards(bridge, uuid, cards);
}

async function deposit(request: Request): Promise<void> {
  const { bridge, game, uuid } = request;
  const held = await identifyHeld(request);
  if (held) await takeItem(bridge, game, uuid, { ...held, quiet: false });
  else await say(bridge, uuid, "errors.empty_hand");
}

/** `shownUntil` is when each player's cooldown ends. */
async function show(request: Request, shownUntil: Map<string, number>): Promise<void> {
  const { bridge, uuid } = request;
  const { cooldownSeconds = 0, radius = 0 } = bridge.profile?.show ?? {};
  for (const [other, until] of shownUntil) if (until <= performance.now()) shownUntil.delete(other);
  const seconds = Math.ceil(((shownUntil.get(uuid) ?? 0) - performance.now()) / 1000);
  if (seconds > 0 && !(await isOperator(bridge.host.server, uuid)))
    return say(bridge, uuid, "show.cooldown", { seconds: String(seconds) });
  const held = await identifyHeld(request);
  if (!held) return say(bridge, uuid, "errors.empty_hand");
  shownUntil.set(uuid, performance.now() + cooldownSeconds * 1000);
  const audience = radius > 0 ? { uuid, radius } : "everyone";
  await say(bridge, uuid, "show.message", { item: named(held.look) }, audience);
}

/** What each of TRIGGERS does. */
export function createActions() {
  const shownUntil = new Map<string, number>();
  return {
    link: ({ bridge, uuid }: Request) => sendLink(bridge, uuid, "sign_in.link"),
    open,
    deposit,
    show: (request: Request) => show(request, shownUntil),
  };
}
