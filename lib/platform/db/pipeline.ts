import type { Tx } from "./database";
import { databaseFault } from "./faults";

// A round trip costs more than most statements. A transaction's statements run in the order sent,
// so one that does not need the last one's answer need not wait for it.

const AFTER_A_FAILURE = "25P02";

// A symbol on the transaction, because the CLI and the site are separate bundles in one process.
const UNANSWERED = Symbol.for("classeur.unanswered");

type Pipelined = Tx & { [UNANSWERED]?: Promise<unknown>[] | undefined };

/**
 * `Promise.all` for steps of one transaction. It waits for them all, and fails as if they had run
 * one by one: with the error of the first, and never with the echo of another's.
 */
export async function together<const Steps extends readonly unknown[]>(...steps: Steps) {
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
 * Goes on without the answer of a `statement` just sent. Later statements see what it wrote, and
 * its failure fails the transaction. Outside a transaction, this waits for it.
 */
export async function sendAhead(tx: Pipelined, write: Promise<unknown>): Promise<void> {
  const unanswered = tx[UNANSWERED];
  if (!unanswered) return void (await write);
  write.catch(() => {});
  unanswered.push(write);
}

/** Runs a transaction's work, and ends only once all that it sent ahead is answered. */
export async function runPipelined<T>(tx: Pipelined, work: (tx: Tx) => Promise<T>): Promise<T> {
  const unanswered: Promise<unknown>[] = (tx[UNANSWERED] = []);
  const working = (async () => work(tx))();
  await working.catch(() => {});
  tx[UNANSWERED] = undefined;
  const [answer] = await together(working, ...unanswered);
  return answer;
}
