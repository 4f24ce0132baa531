import { sql } from "drizzle-orm";
import { oneAtATime } from "@/lib/platform/base/deadline";
import { logFailure } from "@/lib/platform/base/log";
import type { Db } from "./database";

export interface Availability {
  /** As last seen: reading it costs nothing. */
  readonly isUp: boolean;
  /** Whether it is down, or a connection was lost after this `performance.now()`. */
  failedSince(timeMs: number): boolean;
  /** Asks the database now. It may take as long as a query can. */
  check(): Promise<boolean>;
  /** Embedded only: from now on, refuses changes while its disk is nearly full. */
  guardSpace?(): void;
  readonly isFull?: boolean;
  /** PostgreSQL only: finds out whether signals reach us, and says so in the log if not. */
  testSignals?(): Promise<void>;
  readonly isDeaf?: boolean;
}

/** A database in our own process has no connection to lose. */
export const inProcess = (db: Db): Availability => ({
  isUp: true,
  failedSince: () => false,
  check: oneAtATime(async () => {
    try {
      await db.execute(sql`select 1`);
      return true;
    } catch (error) {
      logFailure("the health check", error);
      return false;
    }
  }),
});
