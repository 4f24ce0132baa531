import { setFlagsFromString } from "node:v8";

const GROWTH = "--heap-growing-percent";

/**
 * Makes V8 collect garbage sooner. On a machine with much memory, it would let a busy heap grow to
 * four times the live data. Unlike a cap on the heap, this cannot make a large import run out of
 * memory.
 */
export function collectSooner(): void {
  if (!process.execArgv.some((flag) => flag.startsWith(GROWTH))) setFlagsFromString(`${GROWTH}=35`);
}
