// Runs some tests, then has Spyglass judge what they sent to the simulator.
//
//   npm run test:grammar -- bridge/play.test.ts  unit tests, with any of Vitest's arguments
//   npm run test:grammar -- e2e/bingo.spec.ts    browser tests, with any of Playwright's
import { NO_REPORTS, startGrammarCheck } from "./grammar-check.js";
import { PLAYWRIGHT, succeeds, VITEST } from "./run-node.js";

const checkGrammar = startGrammarCheck();
if (!checkGrammar) {
  console.error(`Cannot run ${NO_REPORTS}.`);
  process.exit(1);
}

const given = process.argv.slice(2);
const args = given.length > 0 ? given : ["bridge/", "simulator/"];
const runner = args.some((arg) => arg.startsWith("e2e/")) ? [PLAYWRIGHT, "test"] : [VITEST, "run"];
const results = [succeeds(...runner, ...args), checkGrammar("--verbose")];
process.exit(results.every(Boolean) ? 0 : 1);
