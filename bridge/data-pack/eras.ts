import { NOBODY, parses, type Game } from "../game/game";
import { readRelease } from "../game/server-files";
import type { GameFiles } from "../host/game-files";

/**
 * The runs of game versions that can share one data pack, oldest first. `formats` is the range of
 * their data pack formats, and `newItem` is an item that no earlier run has.
 */
const ERAS = [
  { since: "1.20.5", formats: [41, 41], newItem: undefined },
  { since: "1.21", formats: [48, 48], newItem: "music_disc_creator" },
  { since: "1.21.2", formats: [57, 81], newItem: "red_bundle" },
  { since: "1.21.9", formats: [88, 101], newItem: "copper_sword" },
  { since: "26.2", formats: [107, 107], newItem: "sulfur" },
  { since: "26.3", formats: [121, 121], newItem: "poplar_log" },
] as const;

/** The first version that came after the eras above were checked against the game's source. */
const FIRST_UNKNOWN = "26.4";

export type Era = (typeof ERAS)[number];

const BY_PARTS = new Intl.Collator("en", { numeric: true });

/** Versions compare part by part: 1.21.9 comes before 1.21.11, which comes before 26.1. */
export const isSince = (version: string, first: string): boolean =>
  BY_PARTS.compare(version, first) >= 0;

/** Undefined if there is no data pack for that version. */
export const eraOf = (version: string): Era | undefined =>
  isSince(version, FIRST_UNKNOWN)
    ? undefined
    : ERAS.findLast(({ since }) => isSince(version, since));

/** The first version of the game's era, found by asking which items the game knows. */
export async function probeVersion({ rcon, dialect }: Game): Promise<string> {
  for (const { since, newItem } of ERAS.toReversed())
    if (newItem && (await parses(rcon, dialect.isPaper, `clear ${NOBODY} minecraft:${newItem} 0`)))
      return since;
  return ERAS[0].since;
}

/** The version to make a data pack for: the log's, or else the first of the game's era. */
export async function versionOf(game: Game, files: GameFiles | undefined): Promise<string> {
  const logged = files && (await readRelease(files))?.gameVersion;
  return logged && /^\d+(\.\d+)+$/.test(logged) ? logged : probeVersion(game);
}
