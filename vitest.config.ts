import { defineConfig } from "vitest/config";
import { TEST_NODE_FLAGS } from "./test/node-flags.js";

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
    execArgv: TEST_NODE_FLAGS,
    restoreMocks: true,
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
