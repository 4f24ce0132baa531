import { spawnSync } from "node:child_process";
import { PACKAGE_ROOT } from "../bin/root.js";
import { OPTIMISE_LATER } from "../test/node-flags.js";

export const PLAYWRIGHT = "node_modules/@playwright/test/cli.js";
export const VITEST = "node_modules/vitest/vitest.mjs";

/**
 * Runs Node in the checkout, and shows its output. Playwright's workers inherit Node's flags.
 * @param {string[]} args
 */
export const succeeds = (...args) =>
  spawnSync(process.execPath, [...OPTIMISE_LATER, ...args], { cwd: PACKAGE_ROOT, stdio: "inherit" })
    .status === 0;
