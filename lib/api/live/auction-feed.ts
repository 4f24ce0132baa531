import type { AuctionNews } from "@/lib/features/market/auctions/auction-news";
import { logFailure } from "@/lib/platform/base/log";
import { isOutage } from "@/lib/platform/base/outage";
import type { Signal } from "@/lib/platform/db/live";
import { auctionEvent } from "./events";
import type { Listener } from "./listener";
import type { LiveStream } from "./live-stream";

/** Bids are gathered, and their auctions are read and sent at most this often. */
const GATHER_MS = 500;
/** After a round of more writes than this, the pause grows in step, so that the cost stops growing. */
const WRITES_A_ROUND = 1000;

type ReadNews = (ids: readonly number[], withBids: ReadonlySet<number>) => Promise<AuctionNews[]>;

interface Follower {
  stream: LiveStream;
  withBids: boolean;
}

/**
 * Sends each open page the state of the auctions that it shows. An auction is read once for all the
 * pages that follow it, and no page is rendered again.
 */
export class AuctionFeed {
  private readonly followers = new Map<number, Set<Follower>>();
  /** For each auction, the followers who have yet to be sent its latest state. */
  private owed = new Map<number, Set<Follower>>();
  private isBusy = false;

  constructor(private readonly read: ReadNews) {}

  /**
   * A new stream starts with the present state, so nothing needs to be replayed. Returns a function
   * that stops the following.
   */
  follow(stream: LiveStream, { auctions = [], bidsOf }: Listener): () => void {
    const followed = new Map(auctions.map((id) => [id, { stream, withBids: false }]));
    if (bidsOf) followed.set(bidsOf, { stream, withBids: true });
    for (const [id, follower] of followed) {
      this.followers.set(id, (this.followers.get(id) ?? new Set<Follower>()).add(follower));
      this.owe(id, [follower]);
    }
    void this.flush();
    return () => {
      for (const [id, follower] of followed) {
        const others = this.followers.get(id);
        others?.delete(follower);
        if (others?.size === 0) this.followers.delete(id);
      }
    };
  }

  add({ auction: id }: Signal): void {
    if (id === undefined) return;
    this.owe(id, this.followers.get(id) ?? []);
    void this.flush();
  }

  private owe(id: number, followers: Iterable<Follower>): void {
    for (const follower of followers)
      this.owed.set(id, (this.owed.get(id) ?? new Set<Follower>()).add(follower));
  }

  /** One round runs at a time, so that an older state is never sent after a newer one. */
  private async flush(): Promise<void> {
    if (this.isBusy || this.owed.size === 0) return;
    const { owed } = this;
    this.owed = new Map();
    this.isBusy = true;
    const writes = await this.send(owed).catch((error: unknown) => {
      // When the database comes back, every page is refreshed.
      if (!isOutage(error)) logFailure("reading auctions for open pages", error);
      return 0;
    });
    const resume = () => {
      this.isBusy = false;
      void this.flush();
    };
    setTimeout(resume, GATHER_MS * Math.max(1, writes / WRITES_A_ROUND)).unref();
  }

  /** Writes once to each stream, and returns how many there were. */
  private async send(owed: ReadonlyMap<number, ReadonlySet<Follower>>): Promise<number> {
    const ids = [...owed.keys()];
    const detailed = ids.filter((id) => [...(owed.get(id) ?? [])].some((one) => one.withBids));
    const events = new Map<LiveStream, string>();
    for (const news of await this.read(ids, new Set(detailed))) {
      const [full, brief] = [auctionEvent(news), auctionEvent({ ...news, history: undefined })];
      for (const { stream, withBids } of owed.get(news.id) ?? [])
        events.set(stream, (events.get(stream) ?? "") + (withBids ? full : brief));
    }
    for (const [stream, text] of events) stream.send(text);
    return events.size;
  }
}
