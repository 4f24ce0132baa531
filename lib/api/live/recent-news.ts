import { LRUCache } from "lru-cache";
import type { Signal } from "@/lib/platform/db/live";
import { marketEvents } from "./events";
import { playerSubject, subjectsChangedBy, topicSubject, type Listener } from "./listener";

const SUBJECTS_REMEMBERED = 20_000;
/** Replaying more events than this would cost more than sending the page again. */
const MARKET_EVENTS_REMEMBERED = 2000;

/**
 * A browser's time may come from another instance, whose clock and signals are not exactly in step
 * with ours. So a replay starts this much earlier than asked.
 */
export const OVERLAP_MS = 1000;

/**
 * Remembers the latest signals, so that a new stream can start with what its browser has missed:
 * the news since its page was rendered, or since its previous stream ended.
 */
export class RecentNews {
  /** The time up to which any signal may be unknown to us, since we were not listening. */
  private unknownUntilMs = Date.now();
  private subjectsForgottenUntilMs = 0;
  private marketForgottenUntilMs = 0;
  private readonly market: { atMs: number; events: string }[] = [];
  private readonly changedAtMs = new LRUCache<string, number>({
    max: SUBJECTS_REMEMBERED,
    dispose: (atMs, _subject, reason) => {
      if (reason === "evict") this.subjectsForgottenUntilMs = atMs;
    },
  });

  remember(signal: Signal): void {
    const atMs = Date.now();
    if (signal.everything ?? signal.announcement) this.unknownUntilMs = atMs;
    for (const subject of subjectsChangedBy(signal)) this.changedAtMs.set(subject, atMs);
    const events = marketEvents(signal);
    if (events !== "" && this.market.push({ atMs, events }) > MARKET_EVENTS_REMEMBERED)
      this.marketForgottenUntilMs = this.market.shift()?.atMs ?? atMs;
  }

  /** Whether the listener's page must refresh, because it has changed or we cannot tell. */
  isStale({ player, topics = [], market, sinceMs, pageSinceMs = sinceMs }: Listener): boolean {
    if (sinceMs === undefined || pageSinceMs === undefined) return false;
    const lastChangeMs = (subject: string) =>
      this.changedAtMs.peek(subject) ?? this.subjectsForgottenUntilMs;
    const ofPlayer = player ? lastChangeMs(playerSubject(player)) : 0;
    const ofPage = topics.map(topicSubject).map(lastChangeMs);
    if (market) ofPage.push(this.marketForgottenUntilMs);
    return (
      Math.max(this.unknownUntilMs, ofPlayer) >= sinceMs - OVERLAP_MS ||
      Math.max(this.unknownUntilMs, ...ofPage) >= pageSinceMs - OVERLAP_MS
    );
  }

  /** The listings that opened and closed. Browsers ignore those that they have already heard of. */
  marketEventsFor({ market, sinceMs, pageSinceMs = sinceMs }: Listener): string {
    if (!market || pageSinceMs === undefined) return "";
    const missed = this.market.filter(({ atMs }) => atMs >= pageSinceMs - OVERLAP_MS);
    return missed.map(({ events }) => events).join("");
  }
}
