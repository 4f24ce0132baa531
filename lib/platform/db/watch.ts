import postgres from "postgres";
import { Bell } from "@/lib/platform/base/bell";
import { oneAtATime } from "@/lib/platform/base/deadline";
import { log } from "@/lib/platform/base/log";
import { errorCode, errorMessage } from "@/lib/platform/base/operator-error";
import type { Availability } from "./availability";
import { Sockets } from "./sockets";

const PROBE_EVERY_MS = 1000;
const SILENCE_MS = 5000;
const TICK_MS = 250;

const TEST_CHANNEL = "classeur_test";
const TEST_MS = 2000;
/** How often everything is read again when signals do not reach us. */
const DEAF_REFRESH_MS = 30_000;

const BEHIND_A_POOLER =
  "The database's signals do not reach Classeur, so live updates and module switches take up to " +
  `${DEAF_REFRESH_MS / 1000} seconds. DATABASE_URL probably names a pooler in transaction mode, such as PgBouncer. ` +
  'Use the direct address (at Neon, the host without "-pooler"), or session mode.';

interface Listener {
  channel: string;
  onPayload(payload: string): void;
  onGap(): void;
}

interface Pool {
  sockets: Sockets;
  ping(): Promise<unknown>;
  notify(channel: string): Promise<unknown>;
}

/**
 * Calls `act` every `SILENCE_MS`. It counts ticks and not elapsed time, so that a stall of this
 * process is not mistaken for a silent database.
 */
function onSilence(act: () => void): NodeJS.Timeout {
  let ticks = 0;
  return setInterval(() => ++ticks % (SILENCE_MS / TICK_MS) === 0 && act(), TICK_MS);
}

/**
 * Watches PostgreSQL on a connection of its own, which a busy pool or a slow query cannot delay.
 * The same connection runs LISTEN, so a LISTEN that died silently is noticed and issued again.
 */
export class Watch implements Availability {
  private readonly client: postgres.Sql;
  private readonly sockets = new Sockets();
  private readonly listeners: Listener[] = [];
  private readonly bell = new Bell();
  private readonly heard = new Bell();
  isDeaf = false;
  private isListening = false;
  private isClosed = false;
  private downSinceMs: number | undefined;
  private lastFailureMs = -Infinity;

  constructor(
    url: string,
    options: postgres.Options<Record<string, never>>,
    private readonly pool: Pool,
  ) {
    this.client = postgres(url, {
      ...options,
      max: 1,
      max_lifetime: null,
      idle_timeout: 0,
      fetch_types: false,
      socket: this.sockets.open,
      onnotify: (channel, payload) => {
        this.isDeaf = false;
        if (channel === TEST_CHANNEL) this.heard.ring();
        for (const one of this.listeners) if (one.channel === channel) one.onPayload(payload);
      },
      onclose: () => {
        this.isListening = false;
        this.lastFailureMs = performance.now();
        this.bell.ring();
      },
    });
  }

  get isUp(): boolean {
    return this.downSinceMs === undefined;
  }

  failedSince(timeMs: number): boolean {
    return !this.isUp || this.lastFailureMs >= timeMs;
  }

  /** The first call starts the watch. */
  async listen(listener: Listener): Promise<void> {
    await this.client`listen ${this.client(listener.channel)}`;
    if (this.listeners.push(listener) > 1) return;
    this.isListening = true;
    void this.keepWatch();
  }

  /**
   * Tests whether notifications arrive. A pooler in transaction mode accepts LISTEN, but then gives
   * that connection to another client.
   */
  async testSignals(): Promise<void> {
    await this.client`listen ${this.client(TEST_CHANNEL)}`;
    this.isDeaf = true;
    await this.pool.notify(TEST_CHANNEL);
    await this.heard.wait(TEST_MS);
    if (this.isDeaf) log.warn(BEHIND_A_POOLER);
    await this.client`unlisten ${this.client(TEST_CHANNEL)}`;
  }

  readonly check = oneAtATime(async () => {
    const silence = onSilence(() => {
      this.goDown(`no answer within ${SILENCE_MS / 1000} seconds`);
      this.sockets.cut();
    });
    try {
      // One lost connection is not an outage if the next one opens.
      await this.probe().catch((error: unknown) => {
        if (!this.isUp || this.isClosed) throw error;
        return this.probe();
      });
    } catch (error) {
      this.goDown(errorMessage(error) || String(errorCode(error)));
    } finally {
      clearInterval(silence);
    }
    return this.isUp;
  });

  close(): Promise<void> {
    this.isClosed = true;
    this.bell.ring();
    return this.client.end({ timeout: 0 });
  }

  private async keepWatch(): Promise<void> {
    let refreshedMs = performance.now();
    await this.bell.wait(PROBE_EVERY_MS);
    while (!this.isClosed) {
      await this.check();
      if (this.isDeaf && this.isUp && performance.now() - refreshedMs >= DEAF_REFRESH_MS) {
        refreshedMs = performance.now();
        for (const listener of this.listeners) listener.onGap();
      }
      await this.bell.wait(PROBE_EVERY_MS);
    }
  }

  private async probe(): Promise<void> {
    await this.client`select 1`;
    if (this.isUp && this.isListening) return;
    for (const { channel } of this.listeners) await this.client`listen ${this.client(channel)}`;
    this.isListening = true;
    if (!this.isUp) await this.comeBack();
    for (const listener of this.listeners) listener.onGap();
  }

  private goDown(cause: string): void {
    if (this.isClosed) return;
    if (this.isUp) log.error("The database is down: answering 503 until it is back.", { cause });
    this.downSinceMs ??= performance.now();
    this.pool.sockets.isBarred = true;
    this.pool.sockets.cut();
  }

  private async comeBack(): Promise<void> {
    this.pool.sockets.isBarred = false;
    // The pool keeps returning its last error for a moment. Wait for that to pass before reopening.
    await new Promise((resume) => setTimeout(resume, TICK_MS));
    await this.pool.ping();
    this.lastFailureMs = performance.now();
    const downSeconds = Math.round((this.lastFailureMs - (this.downSinceMs ?? 0)) / 1000);
    this.downSinceMs = undefined;
    log.info("The database is back.", { downSeconds });
  }
}
