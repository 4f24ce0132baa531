import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{lib,cli,components,bridge,simulator,test}/**/*.test.{ts,tsx}"],
    tags: [{ name: "slow", description: "Run by `npm run test:slow`, and not by `npm test`." }],
    globalSetup: "test/databases.ts",
    setupFiles: "test/grammar/set-up.ts",
    // By default Vitest leaves one core idle, which is half of a two-core machine.
    maxWorkers: "100%",
    // Files share their modules, since loading them and compiling PGlite for each file would cost
    // more than most tests.
    isolate: false,
    // Delays V8's optimising of PGlite, which costs the tests more time than it saves.
    execArgv: ["--wasm-tiering-budget=200000000"],
    restoreMocks: true,
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
