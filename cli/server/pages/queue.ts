import { performance } from "node:perf_hooks";
import { log } from "@/lib/platform/base/log";
import { MINUTE_MS } from "@/lib/platform/base/time";

/** A request is refused if this many wait, and the first of them has waited `PATIENCE_MS`. */
const CROWD = 20;
const PATIENCE_MS = 500;
/**
 * For this long after a refusal, a crowd is enough for the next one. Otherwise the queue would take
 * in another half second of requests each time it had caught up.
 */
const WARY_MS = 1000;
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

function warnOfCrowd(nowMs: number): void {
  if (nowMs - warnedMs < MINUTE_MS) return;
  warnedMs = nowMs;
  log.warn("Pages are asked for faster than this instance can render them, so some get a 503.");
}

/**
 * Lets work start in order of arrival, a few pieces at a time. The site runs on one core, so
 * starting more would finish none sooner, and would delay every other request.
 */
export class Queue {
  private readonly waiting: { sinceMs: number; start: () => void }[] = [];
  private running = 0;
  private startedMs = -Infinity;
  private refusedMs = -Infinity;
  private checks: NodeJS.Timeout | undefined;

  constructor(private readonly places: () => number) {}

  get isCrowded(): boolean {
    return this.waiting.length >= CROWD || this.isWary;
  }

  private get isWary(): boolean {
    return performance.now() - this.refusedMs < WARY_MS;
  }

  /** Runs `work` when its turn comes. Throws `Overloaded` at once if that would take too long. */
  async run<Result>(work: () => Promise<Result>): Promise<Result> {
    this.requireRoom();
    return this.runAdmitted(work);
  }

  /** Like `run`, for work that has passed `requireRoom` and has been prepared since. */
  async runAdmitted<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.waiting.length >= LONGEST) this.refuse();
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
    const isLate = first !== undefined && performance.now() - first.sinceMs > PATIENCE_MS;
    if (length >= LONGEST || (length >= CROWD && (isLate || this.isWary))) this.refuse();
  }

  /** Call it when the number of places may have grown. */
  resume(): void {
    this.fill(this.places());
  }

  private refuse(): never {
    this.refusedMs = performance.now();
    warnOfCrowd(this.refusedMs);
    throw new Overloaded();
  }

  private wait(): Promise<void> {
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
      // Each extra piece may use a database connection that the game needs, hence the limit.
      const placesWhenIdle = Math.min(this.running + 1, 2 * places + 1);
      if (places === 0) this.fill(isStarved ? 1 : 0);
      else this.fill(isIdle ? placesWhenIdle : places);
      if (this.waiting.length > 0) return;
      clearInterval(this.checks);
      this.checks = undefined;
    }, CHECK_MS).unref();
  }
}
