/** Told how far a long task has come. Only the ratio of the two numbers has a meaning. */
export type OnProgress = (done: number, total: number) => unknown;

/** Gives the `OnProgress` of each step of a task. The step's name is shown to the operator. */
export type Steps = (step: string) => OnProgress;

/** Passes on a whole percentage each time that it changes. It reaches 100 only at the end. */
export function byPercent(report: (percent: number) => void): OnProgress {
  let last: number | undefined;
  return (done, total) => {
    const percent = done >= total ? 100 : Math.floor((100 * done) / total);
    if (percent !== last) report((last = percent));
  };
}
