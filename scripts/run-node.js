import { spawnSync } from "node:child_process";
import { PACKAGE_ROOT } from "../bin/root.js";

export const PLAYWRIGHT = "node_modules/@playwright/test/cli.js";
export const VITEST = "node_modules/vitest/vitest.mjs";

/** Runs Node in the checkout, and shows its output. @param {string[]} args */
export const succeeds = (...args) =>
  spawnSync(process.execPath, args, { cwd: PACKAGE_ROOT, stdio: "inherit" }).status === 0;
