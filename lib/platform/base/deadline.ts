/** Resolves to the result of `work`, or to undefined after `ms`. The work is not cancelled. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout;
  const overdue = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, ms, undefined)));
  return Promise.race([work, overdue]).finally(() => clearTimeout(timer));
}

/** Callers that come while `work` runs share its result, so that they cannot pile up behind it. */
export function oneAtATime<T>(work: () => Promise<T>): () => Promise<T> {
  let running: Promise<T> | undefined;
  return () => (running ??= work().finally(() => (running = undefined)));
}
