import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { buildSite, prepareCli } from "../../bin/checkout.js";
import { createTemplateCluster, startTemplatePostgres } from "../../test/template-cluster";

/**
 * Playwright's global set-up. It builds once, since workers that each started a site would all
 * build into the same folder. It also makes the blank databases that new sites copy.
 */
export default async function build() {
  // To install from a git URL, npm makes its own clone and builds there.
  if (process.env.INSTALL === "git") return;
  prepareCli();
  buildSite();
  const folder = mkdtempSync(path.join(tmpdir(), "classeur-blank-"));
  process.env.E2E_BLANK_DATABASE = path.join(folder, "database");
  const [postgres] = await Promise.all([
    startTemplatePostgres(),
    createTemplateCluster(process.env.E2E_BLANK_DATABASE),
  ]);
  if (postgres) process.env.E2E_POSTGRES_URL = postgres.url("");
  return async () => {
    await postgres?.stop();
    rmSync(folder, { recursive: true });
  };
}
