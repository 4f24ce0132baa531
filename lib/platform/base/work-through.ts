import { isOutage } from "./outage";

/**
 * Does a job's work on each row in turn, until it has succeeded `most` times. A row that keeps
 * failing comes first at every run, so it must neither stop the others nor use up their places. The
 * first failure is thrown at the end, for the job to report. An outage ends the run at once.
 */
export async function workThrough<Row>(
  rows: readonly Row[],
  most: number,
  work: (row: Row) => Promise<unknown>,
): Promise<void> {
  const failures: unknown[] = [];
  for (const [tried, row] of rows.entries()) {
    if (tried - failures.length >= most) break;
    await work(row).catch((error: unknown) => {
      if (isOutage(error)) throw error;
      failures.push(error);
    });
  }
  if (failures.length > 0) throw failures[0];
}
