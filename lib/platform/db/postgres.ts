import { setTimeout as sleep } from "node:timers/promises";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { log } from "@/lib/platform/base/log";
import { errorCode, errorMessage, OperatorError } from "@/lib/platform/base/operator-error";
import { isOutage } from "@/lib/platform/base/outage";
import { withAmbientTransactions, type Connection } from "./database";
import { Sockets } from "./sockets";
import { Watch } from "./watch";

const OLDEST_VERSION = 15;
const RETRY_MS = 500;

const CAUSES: Record<string, string> = {
  ECONNREFUSED: "nothing is listening there",
  ENOTFOUND: "that host name is unknown",
  EAI_AGAIN: "that host name could not be looked up",
  CONNECT_TIMEOUT: "it did not answer within 10 seconds",
};

const OPTIONS = {
  connect_timeout: 10,
  // The driver's default backoff grows to 20 seconds, and the site would stay down for that long
  // after the database came back.
  backoff: 0.2,
  onnotice: () => {},
  connection: { application_name: "classeur" },
};

/** How long to keep trying a database that is not up yet. `stopping` ends the wait early. */
export interface Patience {
  seconds: number;
  stopping?: AbortSignal;
}

const causeOf = (error: unknown) => CAUSES[errorCode(error) ?? ""] ?? errorMessage(error);

async function requireVersion(client: postgres.Sql): Promise<void> {
  const [row] = await client<{ version: number }[]>`
    select current_setting('server_version_num')::int / 10000 as version`;
  if (!row || row.version < OLDEST_VERSION)
    throw new Error(`it is version ${row?.version}, and ${OLDEST_VERSION} or later is needed`);
}

/**
 * Retries while the database is out of reach. Other errors, such as a wrong password, fail at once.
 */
async function reach(client: postgres.Sql, { seconds, stopping }: Patience): Promise<void> {
  const deadlineMs = performance.now() + seconds * 1000;
  for (let tries = 0; ; tries++) {
    try {
      return await requireVersion(client);
    } catch (error) {
      if (!isOutage(error) || performance.now() >= deadlineMs) throw error;
      if (tries === 0) log.info(`Waiting up to ${seconds} s for PostgreSQL: ${causeOf(error)}.`);
    }
    await sleep(RETRY_MS, undefined, { signal: stopping });
  }
}

export async function openPostgres(
  url: string,
  patience: Patience = { seconds: 0 },
): Promise<Connection> {
  const sockets = new Sockets();
  const client = postgres(url, { ...OPTIONS, max: 10, socket: sockets.open });
  const watch = new Watch(url, OPTIONS, {
    sockets,
    ping: () => client`select 1`,
    notify: (channel) => client.notify(channel, ""),
  });
  async function close() {
    await watch.close();
    await client.end({ timeout: 2 });
    sockets.cut();
  }
  try {
    await reach(client, patience);
  } catch (error) {
    await close();
    patience.stopping?.throwIfAborted();
    const { host, pathname } = new URL(url);
    throw new OperatorError(
      `Cannot use the database at ${host}${pathname} (DATABASE_URL): ${causeOf(error)}.`,
    );
  }
  return {
    db: withAmbientTransactions(drizzle(client), { commitsAhead: true }),
    availability: watch,
    listen: (channel, onPayload, onGap) => watch.listen({ channel, onPayload, onGap }),
    close,
  };
}
