/**
 * Has V8 optimise only the hottest code. By default that work takes a fifth of a short-lived
 * process's time, and no core is free for it. Later versions of Node refuse this flag.
 */
export const OPTIMISE_LATER = process.version.startsWith("v20.")
  ? ["--interrupt-budget=1000000"]
  : [];

/** The flags of the checks, of the unit tests, and of the sites that browser tests start. */
export const TEST_NODE_FLAGS = [
  ...OPTIMISE_LATER,
  // Delays V8's optimising of PGlite, which costs a short-lived process more time than it saves.
  "--wasm-tiering-budget=200000000",
  // These trade memory for fewer garbage collections.
  "--heap-growing-percent=200",
  "--min-semi-space-size=32",
  "--max-semi-space-size=32",
];
