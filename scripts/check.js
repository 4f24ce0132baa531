// Runs the type check, Prettier and ESLint, and stops at the first that fails.
import { TEST_NODE_FLAGS } from "../test/node-flags.js";
import { succeeds } from "./run-node.js";

/** ESLint holds the types of the whole project, which come close to Node's usual limit. */
const HEAP = "--max-old-space-size=6144";

const CHECKS = [
  // The native compiler is several times quicker. ESLint and Next.js still need the other's API.
  ["node_modules/typescript-native/bin/tsc"],
  ["node_modules/prettier/bin/prettier.cjs", "--check", "."],
  ["node_modules/eslint/bin/eslint.js", "--max-warnings", "0"],
];

process.exit(CHECKS.every((check) => succeeds(...TEST_NODE_FLAGS, HEAP, ...check)) ? 0 : 1);
