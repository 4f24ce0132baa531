import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { licenseTexts, packagesOf } from "./licenses.js";
import { inRoot, PACKAGE_ROOT } from "./root.js";

export const BRIDGE_FILE = inRoot("dist/bridge.mjs");

/** A JSON file that lists what the latest build of dist/ holds: `{ files, packages }`. */
export const DIST_CONTENTS = inRoot("dist/.contents.json");

/** @param {import("esbuild").BuildOptions} options */
function bundle({ external = [], ...options }) {
  /** @type {typeof import("esbuild")} */
  const esbuild = createRequire(import.meta.url)("esbuild");
  const { metafile } = esbuild.buildSync({
    ...options,
    absWorkingDir: PACKAGE_ROOT,
    bundle: true,
    metafile: true,
    platform: "node",
    target: "node20",
    format: "esm",
    // ssh2 tries to load these native add-ons, and works without them.
    external: [...external, "cpu-features", "*.node"],
    // The default build of jsonc-parser loads its own files in a way that esbuild cannot follow.
    alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
    define: { __dirname: '"."' },
    // Commander and ssh2 are CommonJS, and ask for Node's own modules with `require`.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module";\nconst require = requireFrom(import.meta.url);',
    },
  });
  return {
    files: Object.keys(metafile.outputs),
    packages: packagesOf(Object.keys(metafile.inputs)),
  };
}

/**
 * Bundles the bridge and its packages into one file that needs only Node. The file is not minified,
 * so that whoever runs it beside their server can read it. It is downloaded on its own, so the
 * licences are appended to it.
 * @param {string} outfile
 */
export function bundleBridge(outfile) {
  const contents = bundle({ entryPoints: ["bridge/main.ts"], outfile });
  const notices = `${readFileSync(inRoot("LICENSE"), "utf8")}\n${licenseTexts(contents.packages)}`;
  appendFileSync(outfile, `\n${notices.replace(/^/gm, "// ")}\n`);
  return contents;
}

/**
 * Builds dist/. The command line's bundle leaves out `dependencies`, which npm installs. The
 * bridge's bundle includes every package that it uses.
 */
export function bundleDist() {
  const { dependencies } = JSON.parse(readFileSync(inRoot("package.json"), "utf8"));
  const bundles = [
    bundle({
      entryPoints: { cli: "cli/main.ts" },
      outdir: "dist",
      splitting: true,
      external: Object.keys(dependencies),
    }),
    bundleBridge(BRIDGE_FILE),
  ];
  const contents = {
    files: bundles.flatMap(({ files }) => files),
    packages: bundles.flatMap(({ packages }) => packages),
  };
  writeFileSync(DIST_CONTENTS, JSON.stringify(contents));
}
