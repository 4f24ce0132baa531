import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{lib,cli,components,bridge,simulator,test}/**/*.test.{ts,tsx}"],
    tags: [{ name: "slow", description: "Run by `npm run test:slow`, and not by `npm test`." }],
    globalSetup: "test/databases.ts",
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    // Loading the modules and compiling PGlite again for each file costs more than most tests.
    isolate: false,
    // Optimising PGlite as early as V8 would takes longer than the tests then save.
    execArgv: ["--wasm-tiering-budget=200000000"],
    restoreMocks: true,
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
