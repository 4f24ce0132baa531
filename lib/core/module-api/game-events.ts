import type { z } from "zod";
import { eventOfType, eventsRequestWith, type AnyEvent } from "@/lib/contracts/protocol/events";
import type { Turn } from "@/lib/core/ledger/command";

export interface GameEventKind {
  schema: ReturnType<typeof eventOfType<string>>;
  /** Receives a whole batch, and picks out the events of its own type. */
  record: (turn: Turn, batch: readonly AnyEvent[]) => Promise<void>;
}

/**
 * Declares a type of event, which has an `id` and a `player` besides these fields. `record` gets
 * each event once, with its player locked. It runs in the transaction of the whole batch, so it
 * should skip an event that it cannot use: a refusal would also lose the kills sent with it.
 */
export function gameEvent<Fields extends z.ZodRawShape>(
  type: string,
  fields: Fields,
  record: (turn: Turn, events: (AnyEvent & z.output<z.ZodObject<Fields>>)[]) => Promise<void>,
): GameEventKind {
  type Own = Parameters<typeof record>[1][number];
  return {
    schema: eventOfType(type).extend<z.ZodRawShape>(fields) as unknown as GameEventKind["schema"],
    async record(turn, batch) {
      const own = batch.filter((event): event is Own => event.type === type);
      if (own.length > 0) await record(turn, own);
    },
  };
}

/** The body of `POST /api/v1/events`, with the types of event that these modules declare. */
export const eventsRequestOf = (modules: readonly { gameEvents?: readonly GameEventKind[] }[]) =>
  eventsRequestWith(
    modules.flatMap(({ gameEvents = [] }) => gameEvents.map(({ schema }) => schema)),
  );
