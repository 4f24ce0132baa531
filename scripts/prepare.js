// npm runs this script before it makes a tarball, which includes an install from a git URL. It also
// runs it after an install in the checkout, where nothing needs building yet.
import { readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import path from "node:path";
import { DIST_CONTENTS } from "../bin/bundles.js";
import { buildSite, prepareCli } from "../bin/checkout.js";
import { inRoot, PACKAGE_ROOT } from "../bin/root.js";
import { writeNotices } from "./notices.js";

/**
 * Removes the chunks of earlier builds. A build keeps them, as a running site may still need them.
 */
function dropOldChunks() {
  const { files } = JSON.parse(readFileSync(DIST_CONTENTS, "utf8"));
  for (const name of readdirSync(inRoot("dist"))) {
    if (name.endsWith(".js") && !files.includes(`dist/${name}`)) rmSync(inRoot("dist", name));
  }
}

const { npm_command = "", INIT_CWD = PACKAGE_ROOT } = process.env;
const typedElsewhere = path.relative(PACKAGE_ROOT, realpathSync(INIT_CWD)).startsWith("..");

if (["pack", "publish"].includes(npm_command) || typedElsewhere) {
  prepareCli();
  buildSite();
  dropOldChunks();
  writeNotices();
}
