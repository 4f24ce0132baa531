import { setFlagsFromString } from "node:v8";

const GROWTH = "--heap-growing-percent";

/**
 * On a machine with much memory, V8 lets a busy heap reach four times what is alive before it
 * collects. Unlike a cap on the heap, this cannot make a large import run out of memory.
 */
export function collectSooner(): void {
  if (!process.execArgv.some((flag) => flag.startsWith(GROWTH))) setFlagsFromString(`${GROWTH}=60`);
}
