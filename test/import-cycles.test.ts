import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";

// ESLint's import/no-cycle finds the same, but parses every file a second time to do it.

const FOLDERS = ["app", "bench", "bridge", "cli", "components", "lib", "scripts", "simulator"];

/** Each source file, and those that it imports for more than types. */
async function importGraph() {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => /(?<!\.test|\.d)\.tsx?$/.test(name))
      .map((name) => `./${folder}/${name}`),
  );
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
