import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { buildSite, prepareCli } from "../../bin/checkout.js";
import { createTemplateCluster } from "../../test/template-cluster";

/** Left to the first sites started, both workers would build into the same folder. */
export default async function build() {
  // npm builds a git URL in a clone of its own.
  if (process.env.INSTALL === "git") return;
  prepareCli();
  buildSite();
  const folder = mkdtempSync(path.join(tmpdir(), "classeur-blank-"));
  process.env.E2E_BLANK_DATABASE = path.join(folder, "database");
  await createTemplateCluster(process.env.E2E_BLANK_DATABASE);
  return () => rmSync(folder, { recursive: true });
}
