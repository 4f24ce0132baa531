import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Connection, Tx } from "./database";
import { sendAhead } from "./pipeline";
import { param, statement } from "./statement";

// Signals only say "look again", so one that is lost costs a refresh and never an item.
// NOTIFY is delivered at commit, and to every instance.

const CHANNEL = "classeur_live";

/** Keeps a payload under NOTIFY's 8000 bytes. */
const PLAYERS_PER_SIGNAL = 150;

const signalSchema = z.object({
  /** The players whose vault, inbox or trades changed. */
  players: z.array(z.string()).optional(),
  /** A part of this listing was bought. */
  reducedListing: z.object({ id: z.number(), left: z.number() }).optional(),
  closedListing: z.number().optional(),
  newListing: z.number().optional(),
  /** The same, in the market of a module. */
  newModuleListing: z.number().optional(),
  /** The id of an auction that has started, taken a bid or ended. */
  auction: z.number().optional(),
  /** Something that admins see about the game servers has changed. */
  servers: z.literal(true).optional(),
  /** The number of the config version that was just published. */
  config: z.number().optional(),
  /** The pages that follow this module, or this subject within one, must refresh. */
  module: z.string().optional(),
  /** The id of a player or an account that lost a session, or whose rights changed. */
  access: z.string().optional(),
  /** An announcement was sent or taken down, which any open page may have to show. */
  announcement: z.literal(true).optional(),
  /** Anything may have changed. */
  everything: z.literal(true).optional(),
});

export type Signal = z.output<typeof signalSchema>;

const notifyAll = statement({
  takes: { payloads: param.json },
  sql: ({ payloads }) =>
    sql`select pg_notify(${CHANNEL}, payload) from jsonb_array_elements_text(${payloads}) as payload`,
});

export async function signal(tx: Tx, { players = [], ...rest }: Signal): Promise<void> {
  const waiting = [...new Set(players)];
  const payloads: Signal[] = Object.keys(rest).length > 0 ? [rest] : [];
  while (waiting.length > 0) payloads.push({ players: waiting.splice(0, PLAYERS_PER_SIGNAL) });
  if (payloads.length === 0) return;
  await sendAhead(tx, notifyAll(tx, { payloads: payloads.map((one) => JSON.stringify(one)) }));
}

export interface Subscriber {
  onSignal(signal: Signal): void;
  onClose(): void;
}

export interface LiveHub {
  /** Returns a function that unsubscribes. */
  subscribe(subscriber: Subscriber): () => void;
  close(): void;
}

/** One LISTEN for the whole process, shared by every open browser. */
export async function openLiveHub(connection: Connection): Promise<LiveHub> {
  const subscribers = new Set<Subscriber>();
  const dispatch = (received: Signal) => subscribers.forEach((one) => one.onSignal(received));
  let isClosed = false;
  await connection.listen(
    CHANNEL,
    (payload) => dispatch(signalSchema.parse(JSON.parse(payload))),
    () => dispatch({ everything: true }),
  );
  return {
    subscribe(subscriber) {
      subscribers.add(subscriber);
      // The hub is closed, so tell a late subscriber at once, or its request would delay the
      // shutdown.
      if (isClosed) queueMicrotask(() => subscribers.has(subscriber) && subscriber.onClose());
      return () => subscribers.delete(subscriber);
    },
    close() {
      isClosed = true;
      subscribers.forEach((one) => one.onClose());
    },
  };
}
