import type { Tx } from "./database";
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
  /** The writes that `sendAhead` did not wait for. */
  unanswered: Promise<unknown>[];
  /** True while `together` waits for its steps. */
  isWaiting: boolean;
}

type Session = Tx["_"]["session"] & { [PIPELINE]?: Pipeline | undefined };

const sessionOf = (tx: Tx): Session => tx._.session;

/** Waits for every step, then fails with the first real error in the order of the list. */
async function allInOrder<const Steps extends readonly unknown[]>(steps: Steps) {
  try {
    return await Promise.all(steps);
  } catch {
    const errors = (await Promise.allSettled(steps)).flatMap((step): unknown[] =>
      step.status === "rejected" ? [step.reason] : [],
    );
    throw errors.find((error) => databaseFault(error)?.code !== AFTER_A_FAILURE) ?? errors[0];
  }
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
    return await allInOrder(steps);
  } finally {
    pipeline.isWaiting = false;
  }
}

/** Every Drizzle query and every `statement` passes through the session's `prepareQuery`. */
function refuseLateQueries(session: Session, pipeline: Pipeline): void {
  const prepareQuery = session.prepareQuery.bind(session);
  session.prepareQuery = (query, ...rest) => {
    const prepared = prepareQuery(query, ...rest);
    const execute = prepared.execute.bind(prepared);
    prepared.execute = (values) =>
      pipeline.isWaiting
        ? Promise.reject(
            new Error(`A step of together() sent a query after its first await: ${query.sql}`),
          )
        : execute(values);
    return prepared;
  };
}

/**
 * Goes on without waiting for the answer of a `statement` that was just sent. Later statements see
 * what it wrote, and its failure fails the transaction. Outside a transaction, this waits for it.
 */
export async function sendAhead(tx: Tx, write: Promise<unknown>): Promise<void> {
  const pipeline = sessionOf(tx)[PIPELINE];
  if (!pipeline) return void (await write);
  write.catch(() => {});
  pipeline.unanswered.push(write);
}

/** Runs a transaction's work, and returns only once every write that it sent ahead is answered. */
export async function runPipelined<T>(tx: Tx, work: (tx: Tx) => Promise<T>): Promise<T> {
  const session = sessionOf(tx);
  const pipeline: Pipeline = (session[PIPELINE] = { unanswered: [], isWaiting: false });
  refuseLateQueries(session, pipeline);
  const working = (async () => work(tx))();
  await working.catch(() => {});
  session[PIPELINE] = undefined;
  const [answer] = await allInOrder([working, ...pipeline.unanswered]);
  return answer;
}
