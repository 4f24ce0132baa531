import { MAX_STACKS_NAMED, writeStep } from "@/lib/modules/goods/menu/steps";
import type { SaleResult } from "@/lib/modules/goods/protocol";
import { isOutage, openMenu, pause, say, textOf, type Bridge } from "@/module-kit/bridge";
import { errorMessage, sum } from "@/module-kit/shared";

/** The news that needs no more than its line, `goods.inGame.<kind>`. */
type Plain =
  | "empty_hand"
  | "creative"
  | "unavailable"
  | "unchecked"
  | "stopped"
  | "busy"
  | "hand_changed"
  | "too_large"
  | "would_change"
  | "several_tridents"
  | "failed"
  | "undone"
  | "undeliverable"
  | "taken"
  | "held"
  | "inventory_full";

/** What became of a player's deposit or claim. */
export type News =
  | { kind: Plain }
  | { kind: "keep_in_slot"; seconds: number }
  /** `code` is that of the site's refusal. */
  | { kind: "refused"; code: string }
  | { kind: "credited"; asset: string; amount: number; sale?: SaleResult | undefined }
  | { kind: "received"; asset: string; amount: number };

interface Listener {
  knowsInventoryIsFull?: boolean;
  /** The amount of each asset that has arrived, and has yet to be announced. */
  arrivals?: Map<string, number> | undefined;
}

/** Arrivals are announced after a round that brought none, or after this many rounds. */
const MAX_ROUNDS = 20;
const POLLS_PER_ROUND = 2;

const listenersByBridge = new WeakMap<Bridge, Map<string, Listener>>();

/** What is remembered of a player until they leave. */
function listenerOf(bridge: Bridge, uuid: string): Listener {
  const listeners = listenersByBridge.get(bridge) ?? new Map<string, Listener>();
  if (!listenersByBridge.has(bridge))
    bridge.roster.addEventListener("change", () => {
      for (const known of listeners.keys()) if (!bridge.online.has(known)) listeners.delete(known);
    });
  const listener = listeners.get(uuid) ?? {};
  listenersByBridge.set(bridge, listeners.set(uuid, listener));
  return listener;
}

/** Only the site can name an item. If it does not answer, the line `fallback` says the essential. */
async function tellThroughSite(bridge: Bridge, uuid: string, step: string, fallback: string) {
  const { game } = bridge;
  if (!game || !bridge.online.has(uuid)) return;
  await openMenu({ bridge, game, uuid }, { step }).catch(() =>
    say(bridge, uuid, `goods.${fallback}`),
  );
}

/** Stacks that arrive together are announced in one line, so that a full claim floods no chat. */
async function announceArrival(bridge: Bridge, uuid: string, asset: string, amount: number) {
  const listener = listenerOf(bridge, uuid);
  const isFirst = !listener.arrivals;
  const arrivals = (listener.arrivals ??= new Map<string, number>());
  arrivals.set(asset, (arrivals.get(asset) ?? 0) + amount);
  listener.knowsInventoryIsFull = false;
  if (!isFirst) return;
  const arrived = () => sum([...arrivals.values()]);
  for (let round = 0, before = 0; round < MAX_ROUNDS && arrived() > before; round++) {
    before = arrived();
    await pause(POLLS_PER_ROUND * bridge.timing.pollMs, bridge.stopping);
  }
  listener.arrivals = undefined;
  const all = [...arrivals].map(([name, count]) => ({ asset: name, amount: count }));
  const others = sum(all.slice(MAX_STACKS_NAMED).map((stack) => stack.amount));
  const step = writeStep("received", { stacks: all.slice(0, MAX_STACKS_NAMED), others });
  await tellThroughSite(bridge, uuid, step, "received");
}

function tell(bridge: Bridge, uuid: string, news: News): Promise<void> {
  switch (news.kind) {
    case "keep_in_slot":
      return say(bridge, uuid, "goods.keep_in_slot", { seconds: String(Math.ceil(news.seconds)) });
    case "refused": {
      const key = `goods.refused.${news.code}`;
      return say(bridge, uuid, textOf(bridge, uuid, key) ? key : "goods.failed");
    }
    case "credited": {
      const { asset, amount, sale } = news;
      const fallback = sale && !("refusal" in sale) ? "listed" : "credited";
      const step = writeStep("credited", { asset, amount, sale });
      return tellThroughSite(bridge, uuid, step, fallback);
    }
    case "received":
      return announceArrival(bridge, uuid, news.asset, news.amount);
    case "inventory_full": {
      const listener = listenerOf(bridge, uuid);
      if (listener.knowsInventoryIsFull) return Promise.resolve();
      listener.knowsInventoryIsFull = true;
      return say(bridge, uuid, "goods.inventory_full");
    }
    default:
      return say(bridge, uuid, `goods.${news.kind}`);
  }
}

/**
 * Tells a player, if they are online. It never fails, and it does not wait for the news that the
 * site has to word, so chat never holds up an item.
 */
export async function tellNews(bridge: Bridge, uuid: string, news: News): Promise<void> {
  if (!bridge.online.has(uuid)) return;
  const telling = tell(bridge, uuid, news).catch((error: unknown) => {
    if (!isOutage(error)) bridge.log(`Trouble telling a player of goods: ${errorMessage(error)}`);
  });
  if (news.kind !== "credited" && news.kind !== "received") await telling;
}
