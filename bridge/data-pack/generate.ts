import { createHash } from "node:crypto";
import { STATE } from "../game/scoreboard";
import { eraOf, type Era } from "./eras";
import { killResources } from "./kills";
import { functionOf, json, pathOf } from "./resources";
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

/** This function sets the score of `STAMP_HOLDER` to the stamp of the data pack that is loaded. */
export const STAMP_FUNCTION = "classeur:stamp";
export const STAMP_HOLDER = "#data_pack";

/** The last format in which `pack.mcmeta` has `pack_format`, and ranges are written as lists. */
const LAST_OLD_FORMAT = 81;

/**
 * The game loads a data pack that was made for another version, and from 26.3 it then fails to
 * start. But it reads an overlay only in the formats that the overlay names. So every file goes in
 * this overlay, and any other version sees an empty data pack.
 */
const OVERLAY = "this_version";

function describe({ formats }: Era): string {
  const description = "Classeur: opens packs and counts kills";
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
 * Makes the data pack for a version of the game, or returns undefined if there is none for it. The
 * stamp is a number that differs between any two data packs.
 */
export function generateDataPack(version: string, { mobs, marksSpawners }: Facts) {
  const era = eraOf(version);
  if (!era) return undefined;
  const resources = [...usageResources(version), ...killResources(version, mobs, marksSpawners)];
  const metadata = describe(era);
  const digest = createHash("sha256")
    .update(JSON.stringify([metadata, resources]))
    .digest();
  const stamp = digest.readUInt32BE() >>> 1;
  const stamping = functionOf(STAMP_FUNCTION, [
    `scoreboard objectives add ${STATE} dummy`,
    `scoreboard players set ${STAMP_HOLDER} ${STATE} ${stamp}`,
    "return 1",
  ]);
  const files: DataPackFiles = new Map([["pack.mcmeta", metadata]]);
  for (const resource of [stamping, ...resources])
    files.set(`${OVERLAY}/${pathOf(resource, version)}`, resource.text);
  return { stamp, files };
}

export type DataPack = NonNullable<ReturnType<typeof generateDataPack>>;
