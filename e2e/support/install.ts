import { execFile } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { PACKAGE_ROOT } from "../../bin/checkout.js";

async function npm(cwd, ...args) {
  // An npm script passes its settings to its children, and these two would point at the checkout.
  const env = { ...process.env, npm_config_local_prefix: undefined, INIT_CWD: undefined };
  const flags = ["--prefer-offline", "--no-audit", "--no-fund", "--loglevel=error"];
  return (await promisify(execFile)("npm", [...args, ...flags], { cwd, env })).stdout;
}

async function makeTarball(folder) {
  const printed = await npm(PACKAGE_ROOT, "pack", "--json", "--pack-destination", folder);
  return path.join(folder, JSON.parse(printed)[0].filename);
}

/**
 * Creates an empty project whose lock file has our versions, so that the install finds them in
 * npm's cache.
 */
function createProject(folder) {
  const lock = JSON.parse(readFileSync(path.join(PACKAGE_ROOT, "package-lock.json"), "utf8"));
  const needed = Object.entries(lock.packages).filter(
    ([name, { dev, devOptional }]) => name && !dev && !devOptional,
  );
  const packages = { "": {}, ...Object.fromEntries(needed) };
  writeFileSync(path.join(folder, "package.json"), "{}");
  writeFileSync(
    path.join(folder, "package-lock.json"),
    JSON.stringify({ lockfileVersion: 3, packages }),
  );
}

const locally = (folder) => ({
  program: path.join(folder, "node_modules/.bin/classeur"),
  root: path.join(folder, "node_modules/classeur"),
});

/** The ways to install into an empty folder. Each returns the command, and the package's root. */
export const INSTALLERS = {
  async tarball(folder) {
    createProject(folder);
    await npm(folder, "install", await makeTarball(folder));
    return locally(folder);
  },
  async global(folder) {
    await npm(folder, "install", "--global", "--prefix", folder, await makeTarball(folder));
    return {
      program: path.join(folder, "bin/classeur"),
      root: path.join(folder, "lib/node_modules/classeur"),
    };
  },
  /** Installs the last commit, which npm clones and builds. */
  async git(folder) {
    writeFileSync(path.join(folder, "package.json"), "{}");
    await npm(folder, "install", `git+${pathToFileURL(PACKAGE_ROOT)}`);
    return locally(folder);
  },
};

/** Everything under a folder, with the time of its last change. */
export const listTree = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => {
    const stats = lstatSync(path.join(folder, name));
    return { name, isFile: stats.isFile(), changed: stats.mtimeMs };
  });
