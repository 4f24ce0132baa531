import type { Db, Tx } from "./database";
import { databaseFault } from "./faults";

// A round trip to the database costs more than most statements. A transaction's statements run in
// the order in which they are sent, so a statement that does not need the previous one's answer
// can be sent without waiting for it.

/** PostgreSQL's answer to every statement that follows a failed one in the same transaction. */
const AFTER_A_FAILURE = "25P02";

// The state hangs on the transaction's session under a global symbol, because the command line and
// the site are separate bundles in one process, each with its own copy of this file.
const PIPELINE = Symbol.for("classeur.pipeline");

interface Pipeline {
  /** Every step that the transaction did not wait for, in the order in which they were sent. */
  ahead: Promise<unknown>[];
  /** Those of the steps that can fail without the database knowing. The commit waits for them. */
  checks: Promise<unknown>[];
  /** True while `together` waits for its steps. */
  isWaiting: boolean;
}

type Session = Tx["_"]["session"] & { [PIPELINE]?: Pipeline | undefined };

const sessionOf = (tx: Db): Session => tx._.session;

const ignore = () => {};

/** Waits for every step, then fails with the first real error in the order of the list. */
async function throwFirstError(steps: readonly unknown[]): Promise<never> {
  const errors = (await Promise.allSettled(steps)).flatMap((step): unknown[] =>
    step.status === "rejected" ? [step.reason] : [],
  );
  throw errors.find((error) => databaseFault(error)?.code !== AFTER_A_FAILURE) ?? errors[0];
}

/**
 * Waits for several steps of one transaction, which share one round trip. The steps act in the
 * order in which they are written, and a failure is reported as if they had run one by one.
 *
 * That order holds only if each step sends all of its queries as it is called, before its first
 * `await`. A `statement` does, and an awaited Drizzle query does not. Any query that is sent later
 * fails, since a following step may already have overtaken it.
 */
export async function together<const Steps extends readonly unknown[]>(tx: Tx, ...steps: Steps) {
  const pipeline = sessionOf(tx)[PIPELINE];
  if (!pipeline) {
    await Promise.allSettled(steps);
    throw new Error("together() needs an open transaction: outside one, nothing keeps the order.");
  }
  pipeline.isWaiting = true;
  try {
    return await Promise.all(steps);
  } catch {
    return await throwFirstError(steps);
  } finally {
    pipeline.isWaiting = false;
  }
}

/** Throws if a query that is sent now could have been overtaken by another step of `together`. */
export function requireOnTime(session: Session, text: string): void {
  if (session[PIPELINE]?.isWaiting)
    throw new Error(`A step of together() sent a query after its first await: ${text}`);
}

/** Every Drizzle query passes through the session's `prepareQuery`. */
function refuseLateQueries(session: Session): void {
  const prepareQuery = session.prepareQuery.bind(session);
  session.prepareQuery = (query, ...rest) => {
    const prepared = prepareQuery(query, ...rest);
    const execute = prepared.execute.bind(prepared);
    prepared.execute = async (values) => {
      requireOnTime(session, query.sql);
      return execute(values);
    };
    return prepared;
  };
}

/**
 * Goes on without waiting for the answer of a `statement` that was just sent. Later statements see
 * what it wrote, and its failure fails the transaction. Outside a transaction, this waits for it.
 */
export async function sendAhead(tx: Tx, write: Promise<never[]>): Promise<void> {
  const pipeline = sessionOf(tx)[PIPELINE];
  if (!pipeline) return void (await write);
  write.catch(ignore);
  pipeline.ahead.push(write);
}

/**
 * Goes on as if these steps had passed, such as a lock that refuses a frozen player. If one fails,
 * its error is the transaction's, and what followed is rolled back. As in `together`, each step must
 * send its statement as it is called.
 */
export function checkAhead(tx: Db, ...checks: Promise<unknown>[]): void {
  const pipeline = sessionOf(tx)[PIPELINE];
  for (const check of checks) check.catch(ignore);
  if (!pipeline) throw new Error("checkAhead() needs an open transaction to roll back.");
  pipeline.ahead.push(...checks);
  pipeline.checks.push(...checks);
}

/** Fails a statement that never reached the database, and its transaction if it has one. */
export function failUnsent(db: Db, error: unknown): Promise<never> {
  const failure = Promise.reject(error instanceof Error ? error : new Error(String(error)));
  if (sessionOf(db)[PIPELINE]) checkAhead(db, failure);
  return failure;
}

/** Waits for `outcome` and for the steps sent ahead of it, as if they had run one by one. */
async function afterSteps<T>(ahead: Pipeline["ahead"], outcome: Promise<T>): Promise<T> {
  try {
    const answer = await outcome;
    for (const step of ahead) await step;
    return answer;
  } catch {
    return throwFirstError([...ahead, outcome]);
  }
}

/** Runs work in a transaction that is already open, and reports the failures that it sent ahead. */
export const joinPipeline = <T>(tx: Tx, work: (tx: Tx) => Promise<T>): Promise<T> =>
  afterSteps(sessionOf(tx)[PIPELINE]?.ahead ?? [], work(tx));

/**
 * Runs `work` in the transaction that `open` starts. With `commitsAhead`, the commit follows the
 * last writes without waiting for their answers. That is safe, because PostgreSQL turns the commit
 * into a rollback if one of them failed.
 */
export function runPipelined<T>(
  open: (work: (tx: Tx) => Promise<T>) => Promise<T>,
  work: (tx: Tx) => Promise<T>,
  commitsAhead: boolean,
): Promise<T> {
  const pipeline: Pipeline = { ahead: [], checks: [], isWaiting: false };
  async function run(tx: Tx): Promise<T> {
    const session = sessionOf(tx);
    session[PIPELINE] = pipeline;
    refuseLateQueries(session);
    try {
      const answer = await work(tx);
      for (const check of pipeline.checks) await check;
      return answer;
    } finally {
      session[PIPELINE] = undefined;
    }
  }
  return commitsAhead
    ? afterSteps(pipeline.ahead, open(run))
    : open((tx) => afterSteps(pipeline.ahead, run(tx)));
}
