import { describe } from "vitest";

/**
 * Returns a `describe` for tests that need an outside program, which skips them unless `found`.
 * They go in the slow suite, so that `npm test` needs only Chromium and PostgreSQL.
 */
export const describeWithProgram = (found) => (name, define) =>
  describe(name, { tags: "slow", skip: !found }, define);
