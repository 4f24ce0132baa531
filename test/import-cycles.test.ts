import { readdirSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import ts from "typescript";
import { expect, test } from "vitest";

// ESLint's import/no-cycle finds the same, but parses every file a second time to do it.

const FOLDERS = [
  "app",
  "bench",
  "bridge",
  "cli",
  "components",
  "lib",
  "module-kit",
  "scripts",
  "simulator",
];

const sourcesIn = (folders) =>
  folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /(?<!\.test|\.d)\.tsx?$/.test(name))
      // The benchmark leaves the build of its baseline in bench/.
      .filter((name) => !name.split(path.sep).includes(".next"))
      .map((name) => `${folder}/${name}`),
  );

/** Each source file, and those that it imports for more than types. */
async function importGraph() {
  const files = sourcesIn(FOLDERS).map((file) => `./${file}`);
  const { metafile } = await build({
    stdin: {
      contents: files.map((file) => `import ${JSON.stringify(file)};`).join(""),
      resolveDir: ".",
    },
    bundle: true,
    write: false,
    metafile: true,
    format: "esm",
    platform: "node",
    packages: "external",
    external: ["*.css", "*.woff2"],
  });
  return Object.fromEntries(
    Object.entries(metafile.inputs).map(([file, { imports }]) => [
      file,
      imports.map(({ path }) => path),
    ]),
  );
}

function cyclesOf(graph) {
  const [seen, cycles] = [new Set(), []];
  function visit(file, trail) {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of graph[file] ?? []) visit(next, [...trail, file]);
  }
  for (const file of Object.keys(graph)) visit(file, []);
  return cycles;
}

test("no file imports itself through others", async () => {
  const graph = await importGraph();
  expect(cyclesOf(graph)).toEqual([]);
  graph["lib/platform/base/refusal.ts"].push("lib/features/market/buy-listing.ts");
  expect(cyclesOf(graph)).not.toEqual([]);
});

/** Every import between two of these files as `[from, to]`, imports of types included. */
function importsAmong(files) {
  const known = new Set(files);
  return files.flatMap((file) =>
    ts.preProcessFile(ts.sys.readFile(file)).importedFiles.flatMap(({ fileName }) => {
      const target = fileName.startsWith("@/")
        ? fileName.slice(2)
        : path.posix.join(path.posix.dirname(file), fileName);
      const endings = ["", ".ts", ".tsx", "/index.ts", "/index.tsx"];
      const found = endings.map((ending) => target + ending).find((name) => known.has(name));
      return found && /^[.@]/.test(fileName) ? [[file, found]] : [];
    }),
  );
}

/**
 * The folders that import themselves through their neighbours, at any depth. An import counts where
 * its two paths part: `a/b/x.ts` importing `a/c/d/y.ts` makes `a/b` depend on `a/c`.
 */
function foldersInCycles(imports) {
  const graph = {};
  for (const pair of imports) {
    const [from, to] = pair.map((file) => file.split("/"));
    const depth = from.findIndex((part, index) => part !== to[index]) + 1;
    (graph[from.slice(0, depth).join("/")] ??= new Set()).add(to.slice(0, depth).join("/"));
  }
  function isInCycle(start) {
    const reached = new Set(graph[start]);
    for (const one of reached) for (const next of graph[one] ?? []) reached.add(next);
    return reached.has(start);
  }
  return Object.keys(graph)
    .filter((name) => !/\.tsx?$/.test(name) && isInCycle(name))
    .sort();
}

test("no folder imports itself through others", () => {
  const imports = importsAmong(sourcesIn(["bridge", "cli", "components", "lib"]));
  expect(foldersInCycles(imports)).toEqual([]);
  const planted = ["lib/core/players/queries.ts", "lib/core/ledger/rules.ts"];
  expect(foldersInCycles([...imports, planted])).toContain("lib/core/ledger");
});
