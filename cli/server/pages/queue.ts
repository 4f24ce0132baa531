import { performance } from "node:perf_hooks";
import { log } from "@/lib/platform/base/log";
import { MINUTE_MS } from "@/lib/platform/base/time";

/** A request is refused if this many wait, and the first of them has waited `PATIENCE_MS`. */
const CROWD = 20;
const PATIENCE_MS = 500;
/** However briefly they have waited, no more than this many may. */
const LONGEST = 400;

const CHECK_MS = 25;
/** If the event loop was at work for less than this share of the time, there is room for more. */
const IDLE_BELOW = 0.5;
/** Even with no place, one piece of work starts if none has for this long. */
const STARVED_MS = 100;
/** Work that takes longer gives up its place, so that a few slow readers cannot block the rest. */
const LEASE_MS = 2000;

export class Overloaded extends Error {}

let warnedMs = -Infinity;

function refuse(nowMs: number): never {
  if (nowMs - warnedMs >= MINUTE_MS) {
    warnedMs = nowMs;
    log.warn("Pages are asked for faster than this instance can render them, so some get a 503.");
  }
  throw new Overloaded();
}

/**
 * Lets work start in order of arrival, a few pieces at a time. The site runs on one core, so
 * starting more would finish none sooner, and would delay every other request.
 */
export class Queue {
  private readonly waiting: { sinceMs: number; start: () => void }[] = [];
  private running = 0;
  private startedMs = -Infinity;
  private checks: NodeJS.Timeout | undefined;

  constructor(private readonly places: () => number) {}

  get isCrowded(): boolean {
    return this.waiting.length >= CROWD;
  }

  /** Runs `work` when its turn comes. Throws `Overloaded` at once if that would take too long. */
  async run<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.waiting.length === 0 && this.running < this.places()) this.running++;
    else await this.wait();
    let hasLeft = false;
    const leave = () => {
      if (hasLeft) return;
      hasLeft = true;
      clearTimeout(lease);
      this.running--;
      this.resume();
    };
    const lease = setTimeout(leave, LEASE_MS).unref();
    try {
      return await work();
    } finally {
      leave();
    }
  }

  /** Throws `Overloaded` if work that came now would wait too long. */
  requireRoom(): void {
    const { length, 0: first } = this.waiting;
    const nowMs = performance.now();
    const isLate = first !== undefined && nowMs - first.sinceMs > PATIENCE_MS;
    if (length >= LONGEST || (length >= CROWD && isLate)) refuse(nowMs);
  }

  /** Call it when the number of places may have grown. */
  resume(): void {
    this.fill(this.places());
  }

  private wait(): Promise<void> {
    this.requireRoom();
    this.checks ??= this.watchForIdleness();
    return new Promise((start) => this.waiting.push({ sinceMs: performance.now(), start }));
  }

  private fill(places: number): void {
    while (this.running < places && this.waiting.length > 0) {
      this.running++;
      this.startedMs = performance.now();
      this.waiting.shift()?.start();
    }
  }

  /** The work under way may only be waiting for a slow query. If so, more of it can start. */
  private watchForIdleness(): NodeJS.Timeout {
    let last = performance.eventLoopUtilization();
    return setInterval(() => {
      const isIdle = performance.eventLoopUtilization(last).utilization < IDLE_BELOW;
      last = performance.eventLoopUtilization();
      const places = this.places();
      const isStarved = performance.now() - this.startedMs >= STARVED_MS;
      if (places === 0) this.fill(isStarved ? 1 : 0);
      // Only so many more, since each may be using a database connection that the game needs.
      else this.fill(isIdle ? Math.min(this.running + 1, 2 * places + 1) : places);
      if (this.waiting.length > 0) return;
      clearInterval(this.checks);
      this.checks = undefined;
    }, CHECK_MS).unref();
  }
}
