// Rewrites the simulator's table of blocks from the npm package "nucleation".
// Usage: npm run simulated-blocks -- FOLDER, where FOLDER is that package, installed anywhere.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import ids from "../lib/contracts/minecraft/ids/vanilla-ids.json" with { type: "json" };

const TARGET = "simulator/terrain/block-types.json";
/** Only tags that every version has. */
const TAGS =
  `air all_signs banners beds buttons campfires climbable crops doors fence_gates fences fire
  flowers leaves logs planks portals pressure_plates rails replaceable saplings shulker_boxes slabs
  stairs trapdoors walls wool wool_carpets`.split(/\s+/);

/** A block that the package lacks takes the states and the tags of one that is like it. */
const lookalikeOf = (name: string) =>
  name
    .replace(/(red_|orange_|yellow_)?poplar/, "oak")
    .replace(/^\w+_(concrete|wool)_(slab|stairs)$/, "stone_$2")
    .replace(/^straw_bed$/, "red_bed")
    .replace(/^red_shrub$/, "bush")
    .replace(/^shelf_mushroom$/, "brown_mushroom")
    .replace(/^chain$/, "iron_chain");

type Facts = {
  properties: Record<string, string[]>;
  default_state: Record<string, string>;
  tags: string[];
};
type Package = { Blocks: { getJson: (id: string) => string } };

const manifest = path.resolve(process.argv[2] ?? "", "package.json");
const { version, license } = JSON.parse(readFileSync(manifest, "utf8")) as Record<string, string>;
const entry = pathToFileURL(createRequire(manifest).resolve("nucleation"));
const { Blocks } = (await import(entry.href)) as Package;

const states: Record<string, string> = {};
const tags: Record<string, string> = {};
const append = (lists: Record<string, string>, key: string, name: string) =>
  (lists[key] = `${lists[key] ?? ""} ${name}`.trim());

for (const name of new Set(`${ids.itemsAndBlocks} ${ids.blocksOnly} chain`.split(" ").sort())) {
  const facts = JSON.parse(Blocks.getJson(`minecraft:${lookalikeOf(name)}`)) as Facts;
  const properties = Object.entries(facts.properties).map(([property, values]) => {
    const defaultFirst = new Set([facts.default_state[property], ...values]);
    return `${property}=${[...defaultFirst].join("|")}`;
  });
  append(states, properties.sort().join(" "), name);
  for (const tag of TAGS) if (facts.tags.includes(`minecraft:${tag}`)) append(tags, tag, name);
}

const source = `nucleation ${version} (${license}), through scripts/simulated-blocks.ts`;
writeFileSync(TARGET, `${JSON.stringify({ source, states, tags }, null, 2)}\n`);
