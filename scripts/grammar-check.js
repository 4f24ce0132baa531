import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { succeeds } from "./run-node.js";

export const NO_REPORTS =
  "the grammar check: MINECRAFT_REPORTS is not set (see docs/reference/development.md)";

/**
 * Makes the tests that are started from now on record what their simulators see. Returns a function
 * that has Spyglass judge those records, or undefined if the game's reports were not given.
 */
export function startGrammarCheck() {
  if (!process.env.MINECRAFT_REPORTS) return undefined;
  const reports = path.resolve(process.env.MINECRAFT_REPORTS);
  if (!existsSync(path.join(reports, "symbols.json"))) {
    console.error(`MINECRAFT_REPORTS names ${reports}, which has no symbols.json.`);
    process.exit(1);
  }
  const records = mkdtempSync(path.join(tmpdir(), "classeur-grammar-"));
  process.on("exit", () => rmSync(records, { recursive: true }));
  Object.assign(process.env, { MINECRAFT_REPORTS: reports, GRAMMAR_RECORDS: records });
  /** @param {string[]} flags */
  return (...flags) => succeeds("--import=tsx", "test/grammar/check.ts", ...flags);
}
