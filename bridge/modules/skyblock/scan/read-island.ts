import type { SkyIsland } from "@/lib/modules/skyblock/protocol";
import { loadArea, type LoadedArea } from "@/lib/modules/skyblock/region/area";
import { RegionFault } from "@/lib/modules/skyblock/region/fault";
import type { ReadableFiles } from "@/lib/modules/skyblock/region/header";
import { chunkArea, chunkOf, chunksOver, keyOf } from "@/lib/modules/skyblock/region/positions";
import type { SectorCache } from "@/lib/modules/skyblock/region/read-chunks";
import { cellArea, zoneArea, type Layout, type Position } from "@/lib/modules/skyblock/world/grid";
import { REALMS, type Realm } from "@/lib/modules/skyblock/world/realms";
import { givenBlocks, inCell, STARTERS } from "@/lib/modules/skyblock/world/starter";
import type { GivenBlock } from "@/lib/modules/skyblock/world/starter";
import type { Surface } from "@/lib/modules/skyblock/world/surface";
import { countPlaced } from "./count-placed";
import type { Footprint } from "./footprints";

export interface Reading {
  files: ReadableFiles;
  regionFolders: Record<Realm, string>;
  cacheFor: (realm: Realm) => SectorCache;
  footprint: Footprint;
  /** The realms that were already built when a save began, which has since ended. */
  savedRealms: readonly Realm[];
}

export interface IslandContents {
  counts: Record<string, number>;
  surface: Surface;
  savedAtMs: number;
  footprint: Footprint;
}

/** An island that is ready has its sky, whatever else it has. */
export const realmsOf = ({ realms }: SkyIsland): Realm[] =>
  REALMS.filter((realm) => realm === "sky" || realms.built.includes(realm));

const filledChunks = (cell: LoadedArea) => new Set(cell.chunks.map(keyOf));

/** Whether the files were plainly saved after the realm was built. */
function showsStarter(cell: LoadedArea, starter: Position[], given: GivenBlock[]): boolean {
  const filled = filledChunks(cell);
  return (
    starter.every((block) => filled.has(keyOf(chunkOf(block)))) &&
    given.some(({ x, y, z, names }) => names.includes(cell.blockAt(x, y, z).name))
  );
}

/**
 * Counts an island, one realm at a time. It returns "unsaved" if the files may be older than the
 * island, and throws if they cannot be trusted.
 */
export async function readIsland(
  layout: Layout,
  island: SkyIsland,
  { files, regionFolders, cacheFor, footprint: before, savedRealms }: Reading,
): Promise<IslandContents | "unsaved"> {
  const area = cellArea(layout, island.cell);
  const spots = chunksOver(area);
  const counts = new Map<string, number>();
  const footprint: Footprint = {};
  let savedAtMs = 0;

  async function readRealm(realm: Realm): Promise<LoadedArea | undefined> {
    const starter = STARTERS[realm].map((block) => inCell(layout, island.cell, block));
    const given = givenBlocks(layout, island.cell, realm);
    const isInFiles = before[realm] !== undefined || savedRealms.includes(realm);
    const held = spots.filter((_, place) => before[realm]?.includes(place)).map(chunkArea);
    const built = [...starter, ...held.map(({ minX, minZ }) => ({ x: minX, z: minZ }))];
    const mustExist = isInFiles ? built : [];
    const cell = await loadArea(files, regionFolders[realm], area, mustExist, cacheFor(realm));
    if (!isInFiles && !showsStarter(cell, starter, given)) return undefined;

    countPlaced(counts, cell, zoneArea(layout, island.cell, island.zoneSide), given);
    const filled = filledChunks(cell);
    footprint[realm] = spots.flatMap((spot, place) => (filled.has(keyOf(spot)) ? [place] : []));
    savedAtMs = Math.max(savedAtMs, cell.savedAt?.getTime() ?? 0);
    return cell;
  }

  let surface: Surface | undefined;
  for (const realm of realmsOf(island)) {
    const cell = await readRealm(realm).catch((error: unknown) => {
      // The realms have files of the same names.
      throw error instanceof RegionFault
        ? new RegionFault(`${regionFolders[realm]}/${error.message}`)
        : error;
    });
    if (!cell) return "unsaved";
    if (realm === "sky") surface = cell.surface();
  }
  if (!surface) return "unsaved";
  const sorted = [...counts].sort(([a], [b]) => (a < b ? -1 : 1));
  return { counts: Object.fromEntries(sorted), surface, savedAtMs, footprint };
}
