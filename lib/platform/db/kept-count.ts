import type { Context } from "./context";
import type { Db } from "./database";

type Reader = Pick<Context, "db" | "now">;

interface Definition<Result> {
  name: string;
  count(reader: Reader): Promise<Result>;
  /** How many rows the count had to read. */
  sizeOf(result: Result): number;
  /** A count of no more rows than this is made again at every request. */
  alwaysRecounted: number;
  /** A result is kept longer as the site grows, so that counting takes a fixed share of its time. */
  keptMsPerRow: number;
}

interface State<Result> {
  last?: { result: Result; size: number; takenAtMs: number };
  next?: Promise<Result> | undefined;
}

// The jobs and the routes are bundled separately, so they can share this only through a global.
const states = ((
  globalThis as { classeurCounts?: WeakMap<Db, Map<string, State<unknown>>> }
).classeurCounts ??= new WeakMap<Db, Map<string, State<unknown>>>());

/** A count that reads a whole table. A large site keeps its result, which a job renews. */
export function keptCount<Result>(definition: Definition<Result>) {
  function stateOf(db: Db) {
    const byName = states.get(db) ?? new Map<string, State<unknown>>();
    const state = byName.get(definition.name) ?? {};
    states.set(db, byName.set(definition.name, state));
    return state as State<Result>;
  }

  /** Callers who come during a count share it. */
  function recount(reader: Reader): Promise<Result> {
    const state = stateOf(reader.db);
    return (state.next ??= definition
      .count(reader)
      .then((result) => {
        state.last = { result, size: definition.sizeOf(result), takenAtMs: reader.now().getTime() };
        return result;
      })
      .finally(() => (state.next = undefined)));
  }

  function kept(db: Db): Result | undefined {
    const { last } = stateOf(db);
    return last && last.size > definition.alwaysRecounted ? last.result : undefined;
  }

  return {
    /** Undefined on a small site, and until the first count. */
    kept,
    read: async (reader: Reader): Promise<Result> => kept(reader.db) ?? recount(reader),
    renew: async (reader: Reader): Promise<void> => {
      const { last } = stateOf(reader.db);
      const ageMs = Math.abs(reader.now().getTime() - (last?.takenAtMs ?? 0));
      if (!last || ageMs >= last.size * definition.keptMsPerRow) await recount(reader);
    },
  };
}
