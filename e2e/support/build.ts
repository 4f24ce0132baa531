import { buildSite, prepareCli } from "../../bin/checkout.js";
import { startTemplatePostgres, templateCluster } from "../../test/template-cluster";

/**
 * Playwright's global set-up. It builds once, since workers that each started a site would all
 * build into the same folder. It also provides the blank databases that new sites copy.
 */
export default async function build() {
  // To install from a git URL, npm makes its own clone and builds there.
  if (process.env.INSTALL === "git") return;
  prepareCli();
  buildSite();
  const [postgres, { folder }] = await Promise.all([startTemplatePostgres(), templateCluster()]);
  process.env.E2E_BLANK_DATABASE = folder;
  if (postgres) process.env.E2E_POSTGRES_URL = postgres.url("");
  return async () => void (await postgres?.stop());
}
