declare const holds: unique symbol;

/**
 * A value that differs from one answer to the next, in a page that may be cached. Pass it whole, as
 * a prop, to a client component, which reads it with `usePersonal`.
 */
export type Personal<Value> = string & { [holds]: Value };

/** Starts a value that was written into the page after it was rendered. No JSON starts so. */
export const FILLED_IN = "~";
