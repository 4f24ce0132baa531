const MAX_DEPTH = 10;

/** An error and its chain of causes, outermost first. next-auth wraps its cause in `{ err }`. */
export function causesOf(error: unknown): unknown[] {
  const chain = [error];
  for (let last = error; last instanceof Error && chain.length < MAX_DEPTH; chain.push(last)) {
    const { cause } = last;
    if (cause === undefined || cause === null) break;
    last = typeof cause === "object" && "err" in cause ? cause.err : cause;
  }
  return chain;
}
