import { createHash } from "node:crypto";
import { STATE } from "../game/scoreboard";
import { eraOf, type Era } from "./eras";
import { killResources } from "./kills";
import { functionOf, json, pathOf, type Resource } from "./resources";
import { usageResources } from "./uses";

/** What the data pack depends on, apart from the game's version. */
export interface Facts {
  /** The mobs whose kills count for the site, and that the game knows. */
  mobs: readonly string[];
  /** Whether the server marks the mobs that came from a spawner, as Paper does. */
  marksSpawners: boolean;
}

/** The text of each file, by its path. */
export type DataPackFiles = Map<string, string>;

/** What tells one of Classeur's data packs from another. A module may have its own. */
export interface PackName {
  /** The pack is the file `<namespace>.zip`. */
  namespace: string;
  description: string;
  /** The function `<namespace>:stamp` sets this score to the stamp of the pack that is loaded. */
  stampHolder: string;
}

export const CORE_PACK: PackName = {
  namespace: "classeur",
  description: "Classeur: opens packs and counts kills",
  stampHolder: "#data_pack",
};

/** The last format in which `pack.mcmeta` has `pack_format`, and ranges are written as lists. */
const LAST_OLD_FORMAT = 81;

/**
 * The game loads a data pack that was made for another version, and from 26.3 it then fails to
 * start. But it reads an overlay only in the formats that the overlay names. So every file goes in
 * this overlay, and any other version sees an empty data pack.
 */
const OVERLAY = "this_version";

function describe({ formats }: Era, description: string): string {
  const [min, max] = formats;
  const range = { min_format: min, max_format: max };
  const [pack, overlay] =
    max > LAST_OLD_FORMAT
      ? [range, range]
      : [{ pack_format: min, supported_formats: formats }, { formats }];
  return json({
    pack: { description, ...pack },
    overlays: { entries: [{ directory: OVERLAY, ...overlay }] },
  });
}

/**
 * Makes a data pack for a version of the game, or returns undefined if the version is unknown. The
 * stamp is a number that differs between any two data packs.
 */
export function assembleDataPack(name: PackName, version: string, resources: Resource[]) {
  const era = eraOf(version);
  if (!era) return undefined;
  const metadata = describe(era, name.description);
  const digest = createHash("sha256")
    .update(JSON.stringify([metadata, resources]))
    .digest();
  const stamp = digest.readUInt32BE() >>> 1;
  const stamping = functionOf(`${name.namespace}:stamp`, [
    `scoreboard objectives add ${STATE} dummy`,
    `scoreboard players set ${name.stampHolder} ${STATE} ${stamp}`,
    "return 1",
  ]);
  const files: DataPackFiles = new Map([["pack.mcmeta", metadata]]);
  for (const resource of [stamping, ...resources])
    files.set(`${OVERLAY}/${pathOf(resource, version)}`, resource.text);
  return { name, stamp, files };
}

export type DataPack = NonNullable<ReturnType<typeof assembleDataPack>>;

export const generateDataPack = (version: string, { mobs, marksSpawners }: Facts) =>
  assembleDataPack(CORE_PACK, version, [
    ...usageResources(version),
    ...killResources(version, mobs, marksSpawners),
  ]);
