/** The flags of the processes that run unit tests, and of the sites that browser tests start. */
export const TEST_NODE_FLAGS = [
  // Delays V8's optimising of PGlite, which costs a short-lived process more time than it saves.
  "--wasm-tiering-budget=200000000",
  // These trade memory for fewer garbage collections.
  "--heap-growing-percent=200",
  "--min-semi-space-size=32",
  "--max-semi-space-size=32",
];
