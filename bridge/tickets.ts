import { randomInt } from "node:crypto";
import type { MenuEntry, MenuScreen } from "@/lib/contracts/protocol/menus";
import { MINUTE_MS } from "@/lib/platform/base/time";

const KEPT_PER_PLAYER = 200;
const LASTS_MS = 30 * MINUTE_MS;
/** A button that moves value lasts less, so that nobody buys from a screen they have forgotten. */
const COMMIT_LASTS_MS = 5 * MINUTE_MS;

/** What a button does: it is an entry of the site's menu, or it shows the rest of a long list. */
export type Errand = { entry: MenuEntry } | { rest: MenuScreen };

const commits = (errand: Errand | undefined) =>
  !!errand && "entry" in errand && !!errand.entry.commits;

interface Ticket {
  /** Unset once the ticket is spent. Its number is kept a while, so that it is not drawn again. */
  errand?: Errand;
  expiresAtMs: number;
}

/**
 * A `/trigger` carries one number and nothing else, so each button gets a random one: its ticket.
 * A ticket works once, and only for the player who was shown it. Tickets are kept in memory alone,
 * since a restart does no more than make old buttons stale.
 */
export class Tickets {
  private readonly byPlayer = new Map<string, Map<number, Ticket>>();

  /** A short ticket is for a player who has to type it. */
  issue(uuid: string, errand: Errand, isShort: boolean): number {
    const held = this.byPlayer.get(uuid) ?? new Map<number, Ticket>();
    this.byPlayer.set(uuid, held);
    const least = isShort ? 1000 : 100_000;
    let number: number;
    do number = randomInt(least, least * 10);
    while (held.has(number));
    const lastsMs = commits(errand) ? COMMIT_LASTS_MS : LASTS_MS;
    held.set(number, { errand, expiresAtMs: performance.now() + lastsMs });
    for (const oldest of [...held.keys()].slice(0, -KEPT_PER_PLAYER)) held.delete(oldest);
    return number;
  }

  /** Undefined if the ticket is unknown, spent or too old. */
  spend(uuid: string, number: number): Errand | undefined {
    const ticket = this.byPlayer.get(uuid)?.get(number);
    const errand = ticket && ticket.expiresAtMs > performance.now() ? ticket.errand : undefined;
    delete ticket?.errand;
    return errand;
  }

  /** Old screens stay in chat. Call this when a player leaves a screen, so that it buys nothing. */
  voidCommits(uuid: string): void {
    for (const ticket of this.byPlayer.get(uuid)?.values() ?? [])
      if (commits(ticket.errand)) delete ticket.errand;
  }

  keepOnly(online: { has(uuid: string): boolean }): void {
    for (const uuid of this.byPlayer.keys()) if (!online.has(uuid)) this.byPlayer.delete(uuid);
  }
}
