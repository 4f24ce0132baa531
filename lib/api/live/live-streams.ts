import type { Writable } from "node:stream";
import { readAuctionNews } from "@/lib/features/market/auctions/auction-news";
import type { Signal } from "@/lib/platform/db/live";
import type { Site } from "@/lib/platform/site/site";
import { AuctionFeed } from "./auction-feed";
import { CHANGED, changedForAll, heardUntil, SERVERS } from "./events";
import { subjectsChangedBy, subjectsFollowedBy, type Listener } from "./listener";
import { LiveStream } from "./live-stream";
import { MarketFeed } from "./market-feed";
import { OVERLAP_MS, RecentNews } from "./recent-news";
import { StreamLimits } from "./stream-limits";

const HEARTBEAT_MS = 25_000;
const RECONNECT_MS = 2000;
/** When all browsers must reconnect or refresh, they take turns at about this interval. */
const SPREAD_MS_PER_STREAM = 10;
const MAX_SPREAD_MS = 30_000;

/** This instance's open streams, indexed so that a signal visits only those that it concerns. */
export class LiveStreams {
  private readonly all = new Set<LiveStream>();
  private readonly bySubject = new Map<string, Set<LiveStream>>();
  private readonly ofServers = new Set<LiveStream>();
  private readonly market = new MarketFeed();
  private readonly auctions = new AuctionFeed((...wanted) => readAuctionNews(this.site, ...wanted));
  private readonly limits = new StreamLimits();
  private readonly recent = new RecentNews();
  private isClosed = false;

  constructor(private readonly site: Pick<Site, "live" | "database" | "db" | "now">) {
    const heartbeat = setInterval(() => this.sendToAll(this.progress()), HEARTBEAT_MS).unref();
    site.live.subscribe({
      onSignal: (signal) => this.passOn(signal),
      onClose: () => {
        this.isClosed = true;
        clearInterval(heartbeat);
        for (const stream of this.all) stream.close();
      },
    });
  }

  /** Starts a stream on the socket that `accept` returns, or refuses before calling it. */
  open(listener: Listener, accept: () => Writable): void {
    const freePlace = this.limits.takePlace(listener);
    const retryMs = RECONNECT_MS + Math.floor(Math.random() * this.spreadMs());
    const socket = accept().once("close", freePlace);
    const stream = new LiveStream(socket, listener.right);
    socket.once("close", this.index(stream, listener));
    socket.once("close", this.auctions.follow(stream, listener));

    stream.send(`retry: ${retryMs}\n\n`);
    // A refresh may bring a cached market page, so the listings are replayed in either case.
    if (this.recent.isStale(listener)) this.sendChanged(stream);
    stream.send(this.recent.marketEventsFor(listener) + this.progress());
    // The site is stopping, and an open stream would delay that.
    if (this.isClosed) stream.close();
  }

  /** Returns a function that takes the stream out of the indexes again. */
  private index(stream: LiveStream, listener: Listener): () => void {
    const groups = [this.all];
    if (listener.market) groups.push(this.market.streams);
    if (listener.servers) groups.push(this.ofServers);
    for (const group of groups) group.add(stream);
    const subjects = subjectsFollowedBy(listener);
    for (const subject of subjects)
      this.bySubject.set(
        subject,
        (this.bySubject.get(subject) ?? new Set<LiveStream>()).add(stream),
      );
    return () => {
      for (const group of groups) group.delete(stream);
      for (const subject of subjects) {
        const followers = this.bySubject.get(subject);
        followers?.delete(stream);
        if (followers?.size === 0) this.bySubject.delete(subject);
      }
    };
  }

  private passOn(signal: Signal): void {
    const { everything, announcement, access, config, servers } = signal;
    this.recent.remember(signal);
    if (everything ?? access ?? config) for (const stream of this.all) stream.recheckAfter(signal);
    if (everything ?? announcement) this.sendToAll(changedForAll(this.spreadMs()));
    for (const subject of subjectsChangedBy(signal))
      this.bySubject.get(subject)?.forEach((stream) => this.sendChanged(stream));
    if (servers ?? config ?? everything) for (const stream of this.ofServers) stream.send(SERVERS);
    this.market.add(signal);
    this.auctions.add(signal);
  }

  private sendChanged(stream: LiveStream): void {
    stream.send(CHANGED);
    // Move the browser's time past the overlap, or its next stream would replay this change.
    stream.sendLater(() => this.progress(), 2 * OVERLAP_MS);
  }

  private sendToAll(events: string): void {
    const shared = Buffer.from(events);
    for (const stream of this.all) stream.send(shared);
  }

  /** While the database is down, signals may be lost, so this is a comment that promises nothing. */
  private progress(): string {
    return this.site.database.isUp ? heardUntil(this.market.waitingSinceMs ?? Date.now()) : ":\n\n";
  }

  private spreadMs(): number {
    return Math.min(this.all.size * SPREAD_MS_PER_STREAM, MAX_SPREAD_MS);
  }
}
