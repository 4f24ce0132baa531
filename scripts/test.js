// `npm test`: sets itself up, then runs Vitest, and Playwright on a production build.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { buildSite, PACKAGE_ROOT, prepareCli } from "../bin/checkout.js";
import {
  findChromium,
  findInitdb,
  findMariadb,
  findNginx,
  findPgBouncer,
  findSqlite,
  findSshd,
} from "./programs.js";

const PLAYWRIGHT = "node_modules/@playwright/test/cli.js";
const VITEST = "node_modules/vitest/vitest.mjs";

/** @param {string[]} args */
const succeeds = (...args) =>
  spawnSync(process.execPath, args, { cwd: PACKAGE_ROOT, stdio: "inherit" }).status === 0;

async function provideChromium() {
  const { chromium } = await import("@playwright/test");
  if (findChromium() ?? existsSync(chromium.executablePath())) return true;
  console.log("Installing Chromium…");
  return succeeds(PLAYWRIGHT, "install", "chromium");
}

prepareCli();
const hasChromium = await provideChromium();
const skipped = [
  !hasChromium &&
    "the browser tests: no Chromium was found or could be installed (set CHROMIUM_PATH)",
  !findInitdb() && "the PostgreSQL tests, races included: this machine has no initdb",
  !findSshd() && "the SFTP tests against OpenSSH: this machine has no sshd",
  !findMariadb() && "the mirror's tests against MariaDB: this machine has no mariadbd",
  !findNginx() && "the tests behind a proxy: this machine has no nginx or no openssl",
  !findPgBouncer() && "the test behind a pooler: this machine has no pgbouncer",
  !findSqlite() && "the mirror's tests on SQLite files: this machine has no sqlite3",
].filter(Boolean);

if (process.env.CI && skipped.length > 0) {
  console.error(`CI skips nothing, but cannot run ${skipped.join(", nor ")}.`);
  process.exit(1);
}

const results = [succeeds(VITEST, "run")];
if (hasChromium) {
  buildSite();
  results.push(succeeds(PLAYWRIGHT, "test"));
}
for (const suite of skipped) console.log(`Skipped ${suite}.`);
process.exit(results.every(Boolean) ? 0 : 1);
