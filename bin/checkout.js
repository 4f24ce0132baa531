// Installs packages and rebuilds a git checkout when its sources have changed. This file runs
// before any install, so it is plain JavaScript with no dependencies.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { hideBuildPath } from "./build-path.js";
import { bundleDist } from "./bundles.js";
import { inRoot, isCheckout, PACKAGE_ROOT } from "./root.js";

export { BRIDGE_FILE, bundleBridge } from "./bundles.js";
export { PACKAGE_ROOT };

const SHARED_SOURCES = ["lib", "module-kit", "package-lock.json", "tsconfig.json"];

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} source @returns {string[]} */
function filesOf(source) {
  if (!statSync(inRoot(source)).isDirectory()) return source.includes(".test.") ? [] : [source];
  return readdirSync(inRoot(source))
    .sort()
    .flatMap((name) => filesOf(path.join(source, name)));
}

/**
 * Runs a step unless its stamp shows that it last succeeded on these very sources.
 * Progress goes to standard error, which keeps `--json` output clean.
 * @param {{ doing: string, sources: string[], stamp: string, run: () => void }} step
 */
function whenStale({ doing, sources, stamp, run }) {
  if (!isCheckout()) return;
  const hash = createHash("sha256");
  for (const file of sources.flatMap(filesOf)) hash.update(file).update(readFileSync(inRoot(file)));
  const digest = hash.digest("hex");
  if (existsSync(inRoot(stamp)) && readFileSync(inRoot(stamp), "utf8") === digest) return;
  console.error(`${doing}…`);
  run();
  writeFileSync(inRoot(stamp), digest);
}

/** @param {string} what @param {string} program @param {string[]} args */
function runOrFail(what, program, args) {
  const { status } = spawnSync(program, args, {
    cwd: PACKAGE_ROOT,
    stdio: ["ignore", 2, 2],
    env: { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" },
    shell: process.platform === "win32" && program === "npm",
  });
  if (status !== 0) fail(`${what} failed: the cause is printed above.`);
}

function installPackages() {
  whenStale({
    doing: "Installing packages (about a minute)",
    sources: ["package-lock.json"],
    stamp: "node_modules/.classeur-stamp",
    run: () =>
      runOrFail("Installing packages", "npm", [
        "ci",
        "--include=dev",
        "--ignore-scripts",
        "--loglevel=error",
        // Under `npm pack --dry-run`, this install would otherwise inherit the flag and do nothing.
        "--no-dry-run",
      ]),
  });
}

/** Brings the bundled command line up to date, and returns its file URL. */
export function prepareCli() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Classeur needs Node 20.19 or later, and this is ${process.versions.node}.`);
  }
  installPackages();
  whenStale({
    doing: "Building the command line",
    sources: ["bin", "cli", "bridge", "simulator", "package.json", "LICENSE", ...SHARED_SOURCES],
    stamp: "dist/.classeur-stamp",
    run: bundleDist,
  });
  return pathToFileURL(inRoot("dist/cli.js")).href;
}

export function buildSite() {
  whenStale({
    doing: "Building the site (a minute or two)",
    sources: ["app", "bin", "components", "next.config.js", "postcss.config.js", ...SHARED_SOURCES],
    stamp: ".next/.classeur-stamp",
    run() {
      const next = inRoot("node_modules/next/dist/bin/next");
      runOrFail("Building the site", process.execPath, [next, "build", "--webpack"]);
      hideBuildPath(inRoot(".next"), PACKAGE_ROOT);
    },
  });
}
