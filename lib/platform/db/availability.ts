import { sql } from "drizzle-orm";
import { oneAtATime } from "@/lib/platform/base/deadline";
import { logFailure } from "@/lib/platform/base/log";
import type { Db } from "./database";

export interface Availability {
  /** The result of the last check. Reading it sends no query. */
  readonly isUp: boolean;
  /** Whether the database is down, or lost a connection since `timeMs`, a `performance.now()`. */
  failedSince(timeMs: number): boolean;
  /** Queries the database to see whether it is up. This may take as long as any query. */
  check(): Promise<boolean>;
  /** Embedded only: starts refusing changes whenever the disk is nearly full. */
  guardSpace?(): void;
  readonly isFull?: boolean;
  /** PostgreSQL only: tests whether NOTIFY reaches us. If not, sets `isDeaf` and logs a warning. */
  testSignals?(): Promise<void>;
  readonly isDeaf?: boolean;
}

/** The availability of a database in our own process, which has no connection to lose. */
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
