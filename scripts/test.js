// Runs one of the two test suites: Vitest first, then Playwright on a production build.
//
//   npm test           the unit tests not tagged "slow", and the browser tests tagged "@main"
//   npm run test:slow  all the others
//
// If the game's reports are at hand, Spyglass then judges what the tests sent to the simulator.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { PACKAGE_ROOT, prepareCli } from "../bin/checkout.js";
import { NO_REPORTS, startGrammarCheck } from "./grammar-check.js";
import {
  findChromium,
  findInitdb,
  findMariadb,
  findNginx,
  findPgBouncer,
  findSqlite,
  findSshd,
} from "./programs.js";
import { PLAYWRIGHT, succeeds, VITEST } from "./run-node.js";

const isSlow = process.argv.includes("--slow");
const unitFilter = `--tagsFilter=${isSlow ? "slow" : "!slow"}`;
// The slow tests often wait for a bridge's timers, which would leave a core idle.
const workers = `--maxWorkers=${availableParallelism() + (isSlow ? 1 : 0)}`;
const browserFilter = `${isSlow ? "--grep-invert" : "--grep"}=@main`;

async function provideChromium() {
  const { chromium } = await import("@playwright/test");
  if (findChromium() ?? existsSync(chromium.executablePath())) return true;
  console.log("Installing Chromium…");
  return succeeds(PLAYWRIGHT, "install", "chromium");
}

/** Next.js lists every route that it builds, so its output is shown only if the build fails. */
function buildQuietly() {
  console.log("Building the site, unless it is up to date…");
  const script = 'import("./bin/checkout.js").then(({ buildSite }) => buildSite())';
  const { status, stderr } = spawnSync(process.execPath, ["-e", script], {
    cwd: PACKAGE_ROOT,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status !== 0) console.error(stderr);
  return status === 0;
}

const slowTestsToSkip = () => [
  !findSshd() && "the SFTP tests against OpenSSH: this machine has no sshd",
  !findMariadb() && "the mirror's tests against MariaDB: this machine has no mariadbd",
  !findNginx() && "the tests behind a proxy: this machine has no nginx or no openssl",
  !findPgBouncer() && "the test behind a pooler: this machine has no pgbouncer",
  !findSqlite() && "the mirror's tests on SQLite files: this machine has no sqlite3",
];

prepareCli();
const hasChromium = await provideChromium();
const skipped = [
  !hasChromium &&
    "the browser tests: no Chromium was found or could be installed (set CHROMIUM_PATH)",
  !findInitdb() && "the PostgreSQL tests, races included: this machine has no initdb",
  ...(isSlow ? slowTestsToSkip() : []),
].filter(Boolean);

if (process.env.CI && skipped.length > 0) {
  console.error(`CI skips nothing, but cannot run ${skipped.join(", nor ")}.`);
  process.exit(1);
}

const checkGrammar = startGrammarCheck();
const results = [
  succeeds(VITEST, "run", unitFilter, workers, "--reporter=./test/short-reporter.ts"),
];
if (hasChromium)
  results.push(buildQuietly() && succeeds(PLAYWRIGHT, "test", browserFilter, "--reporter=dot"));
// The reports are not ours to publish, so even CI may go without them.
if (checkGrammar) results.push(checkGrammar());
else skipped.push(NO_REPORTS);
for (const tests of skipped) console.log(`Skipped ${tests}.`);
process.exit(results.every(Boolean) ? 0 : 1);
