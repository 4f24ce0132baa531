import { Refusal } from "@/lib/platform/base/refusal";
import type { Listener } from "./listener";

const STREAMS_PER_LISTENER = 30;
const STREAMS_IN_ALL = 10_000;
/** Anyone can open streams as a visitor from many addresses, so some room is kept for players. */
const STREAMS_OF_VISITORS = 4000;

export class StreamLimits {
  private readonly openStreams = new Map<string, number>();

  /** Counts a new stream, or refuses it. Returns a function to call when the stream closes. */
  takePlace({ key, isVisitor }: Listener): () => void {
    const limits = new Map([
      [`one ${key}`, STREAMS_PER_LISTENER],
      ["all", STREAMS_IN_ALL],
    ]);
    if (isVisitor) limits.set("visitors", STREAMS_OF_VISITORS);
    const groups = [...limits.keys()];
    if ([...limits].some(([group, max]) => (this.openStreams.get(group) ?? 0) >= max))
      throw new Refusal("rate_limited", "Too many open streams.", 30);
    this.count(groups, 1);
    return () => this.count(groups, -1);
  }

  private count(groups: readonly string[], change: 1 | -1): void {
    for (const group of groups) {
      const open = (this.openStreams.get(group) ?? 0) + change;
      if (open > 0) this.openStreams.set(group, open);
      else this.openStreams.delete(group);
    }
  }
}
