import { spawn } from "node:child_process";
import { once } from "node:events";
import { PACKAGE_ROOT } from "../bin/root.js";

export const PLAYWRIGHT = "node_modules/@playwright/test/cli.js";
export const VITEST = "node_modules/vitest/vitest.mjs";

/** Runs Node in the checkout, and shows its output. @param {string[]} args */
export async function succeeds(...args) {
  const child = spawn(process.execPath, args, { cwd: PACKAGE_ROOT, stdio: "inherit" });
  const [status] = await once(child, "close");
  return status === 0;
}
