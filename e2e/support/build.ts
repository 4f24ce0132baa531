import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { buildSite, prepareCli } from "../../bin/checkout.js";
import { createTemplateCluster } from "../../test/template-cluster";

/**
 * Playwright's global set-up. It builds once, since workers that each started a site would all
 * build into the same folder. It also makes the blank database that new sites copy.
 */
export default async function build() {
  // To install from a git URL, npm makes its own clone and builds there.
  if (process.env.INSTALL === "git") return;
  prepareCli();
  buildSite();
  const folder = mkdtempSync(path.join(tmpdir(), "classeur-blank-"));
  process.env.E2E_BLANK_DATABASE = path.join(folder, "database");
  await createTemplateCluster(process.env.E2E_BLANK_DATABASE);
  return () => rmSync(folder, { recursive: true });
}
