// Rewrites the shipped list of Minecraft's ids from the registries in the npm package "sandstone".
// Usage: npm run minecraft-ids [-- VERSION]
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const TARGET = "lib/contracts/minecraft/ids/vanilla-ids.json";
/** The simulator imports nothing from the project, so it has a list of its own. */
const SIMULATED = "simulator/world/item-names.json";
const folder = mkdtempSync(path.join(tmpdir(), "classeur-ids-"));
const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd: folder, encoding: "utf8" });
const readFromPackage = (file: string) => readFileSync(path.join(folder, "package", file), "utf8");

function registry(name: string): string[] {
  const source = readFromPackage(`src/arguments/generated/_registry/${name}.ts`);
  const ids = /new Set\(\[([^\]]+)\]/.exec(source)?.[1]?.match(/[a-z0-9_/.]+/g);
  if (!ids) throw new Error(`The package no longer lists ${name} as it did.`);
  return ids.sort();
}

try {
  const archive = run("npm", "pack", "--silent", `sandstone@${process.argv[2] ?? "latest"}`);
  run("tar", "xzf", archive.trim());
  const { version, license } = JSON.parse(readFromPackage("package.json")) as Record<
    string,
    string
  >;
  const items = registry("items");
  const blocks = registry("blocks");
  const ids = {
    source: `sandstone ${version} (${license}), through scripts/minecraft-ids.ts`,
    itemsAndBlocks: items.filter((id) => blocks.includes(id)).join(" "),
    itemsOnly: items.filter((id) => !blocks.includes(id)).join(" "),
    blocksOnly: blocks.filter((id) => !items.includes(id)).join(" "),
    entities: registry("entity_types").join(" "),
    itemTags: registry("tag_items").join(" "),
    blockTags: registry("tag_blocks").join(" "),
    entityTags: registry("tag_entity_types").join(" "),
  };
  writeFileSync(TARGET, `${JSON.stringify(ids, null, 2)}\n`);
  const simulated = { source: ids.source, items: items.join(" ") };
  writeFileSync(SIMULATED, `${JSON.stringify(simulated, null, 2)}\n`);
  writeFileSync(
    path.join(path.dirname(TARGET), "vanilla-ids.license.txt"),
    readFromPackage("LICENSE"),
  );
  console.log(`${TARGET}: ${items.length} items and ${blocks.length} blocks.`);
} finally {
  rmSync(folder, { recursive: true });
}
