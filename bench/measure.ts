export interface Result {
  /** Each ratio divides two costs from the same run, so it can be compared between machines. */
  ratios: Record<string, number>;
  /** The times that the ratios come from, in milliseconds. */
  figures?: Record<string, number>;
  /** Numbers of game commands, for a second, a tick or an event. */
  counts?: Record<string, number>;
  /** Sizes, in the database or in files. */
  bytes?: Record<string, number>;
  /** The peak resident memory of a process. */
  memoryMb?: Record<string, number>;
}

/** All that a run found, as `--json` writes it. */
export interface Results extends Required<Result> {
  /** By workload: its rate, its p95, and the CPU time of one request or event. */
  load: Record<string, Record<string, number>>;
  /** By workload: its p95 in the large world divided by its p95 in the usual one. */
  growth: Record<string, number>;
  firstLoadJsKb: Record<string, number>;
}

/** What each file of `measures/` exports, as `measure`. */
export type Measure = () => Result | Promise<Result>;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export const p95Of = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1] ?? NaN;

/**
 * The median time of each task. The tasks run one after the other in every round, so that a busy
 * moment on the machine slows them all alike.
 */
export function medianTimes<Name extends string>(
  tasks: Record<Name, () => unknown>,
  { warmUps = 3, rounds = 21 } = {},
): Record<Name, number> {
  const runs = Object.entries<() => unknown>(tasks).map(([name, task]) => ({
    name,
    task,
    times: [] as number[],
  }));
  for (let round = -warmUps; round < rounds; round++) {
    for (const { task, times } of runs) {
      const start = performance.now();
      task();
      if (round >= 0) times.push(performance.now() - start);
    }
  }
  const medians = runs.map(({ name, times }) => [name, median(times)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}
