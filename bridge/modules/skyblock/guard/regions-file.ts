import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { isMap, parseDocument, type Document } from "yaml";
import { z } from "zod";
import { sha256 } from "@/module-kit/bridge";
import { GLOBAL_FLAGS, OURS, type Region, type Regions } from "./regions";

const GLOBAL = ["regions", "__global__"];

const corner = z.object({ x: z.coerce.number(), y: z.coerce.number(), z: z.coerce.number() });
const savedRegion = z.object({
  ...{ min: corner, max: corner, priority: z.coerce.number() },
  flags: z.record(z.string(), z.unknown()).default({}),
  members: z
    .object({ "unique-ids": z.array(z.string()).default([]) })
    .transform((domain) => domain["unique-ids"].toSorted()),
});
const savedFile = z.object({ regions: z.record(z.string(), z.unknown()) });

export class UnreadableRegions extends Error {}

function readFile(text: string) {
  // The search for repeated keys would take a time that grows with the square of their number.
  const document = parseDocument(text, { schema: "failsafe", uniqueKeys: false });
  const regions = document.get("regions");
  if (document.errors.length > 0 || !isMap(regions)) throw new UnreadableRegions();
  try {
    return { document, regions, saved: savedFile.parse(document.toJS()).regions };
  } catch {
    throw new UnreadableRegions();
  }
}

/** The failsafe schema knows only strings, which it writes without quotes. */
const nodeOf = (document: Document, value: object) =>
  document.createNode(
    JSON.parse(
      JSON.stringify(value, (_, one: unknown) => (typeof one === "number" ? String(one) : one)),
    ),
  );

const entryOf = ({ members, ...region }: Region) => ({
  ...{ type: "cuboid", ...region, owners: {} },
  members: members.length > 0 ? { "unique-ids": members } : {},
});

function setGlobalFlags(document: Document, wanted: Regions["global"]): boolean {
  const pathOf = (flag: string) => [...GLOBAL, "flags", flag];
  const wrong = GLOBAL_FLAGS.filter((flag) => document.getIn(pathOf(flag)) !== wanted[flag]);
  for (const flag of wrong) {
    if (!document.hasIn(GLOBAL))
      document.setIn(GLOBAL, nodeOf(document, { type: "global", priority: 0, flags: {} }));
    if (wanted[flag]) document.setIn(pathOf(flag), wanted[flag]);
    else document.deleteIn(pathOf(flag));
  }
  return wrong.length > 0;
}

const INDENT = 4;
/** One of Classeur's regions as WorldGuard saves it, unless it has one of YAML's anchors or aliases. */
const OUR_ENTRY = new RegExp(
  String.raw`^ {${INDENT}}(${OURS}\w+):\r?\n(?: {${INDENT + 1}}[^&*\n]*\n)+(?= {${INDENT}}\S|(?![^]))`,
  "gm",
);

/** A hash of each entry that was found right, with what was wanted. It has room for 3,000 islands. */
const knownRight = new LRUCache<string, true>({ max: 20_000 });

/**
 * Parsing the regions of 500 islands takes nearly a second, so those that are known to be right are
 * cut out of the text first. One always stays, so that what is left is still a map of regions.
 */
function setRightOnesAside(text: string, { byId }: Regions) {
  const [aside, hashes] = [new Map<string, string>(), new Map<string, string>()];
  const rest = text.replace(OUR_ENTRY, (entry, id: string) => {
    const hash = sha256(entry + JSON.stringify(byId[id]));
    hashes.set(id, hash);
    if (!knownRight.get(hash) || hashes.size === 1) return entry;
    aside.set(id, entry);
    return "";
  });
  return { aside, hashes, rest };
}

/**
 * Returns WorldGuard's regions.yml with Classeur's regions as wanted, or undefined if they already
 * are. Every value is kept as the text that it was, so other regions mean what they meant.
 */
export function withRegions(text: string, wanted: Regions): string | undefined {
  const { aside, hashes, rest } = setRightOnesAside(text, wanted);
  const { document, regions, saved } = readFile(rest);
  const isRight = (id: string) =>
    aside.has(id) ||
    (id in wanted.byId &&
      isDeepStrictEqual(savedRegion.safeParse(saved[id]).data, wanted.byId[id]));
  const ours = new Set([...Object.keys(saved), ...Object.keys(wanted.byId)]);
  const wrong = new Set([...ours].filter((id) => id.startsWith(OURS) && !isRight(id)));
  for (const [id, hash] of hashes) if (!wrong.has(id)) knownRight.set(hash, true);
  regions.flow = false;
  regions.items = regions.items.filter(({ key }) => !wrong.has(String(key)));
  for (const [id, region] of Object.entries(wanted.byId))
    if (wrong.has(id))
      regions.items.push(document.createPair(id, nodeOf(document, entryOf(region))));
  const hasNewFlags = setGlobalFlags(document, wanted.global);
  if (wrong.size === 0 && !hasNewFlags) return undefined;
  return document
    .toString({ lineWidth: 0, indent: INDENT })
    .replace(/^regions:\n/m, (line) => line + [...aside.values()].join(""));
}
