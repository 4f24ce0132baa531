import type { IslandScan, SkyIsland } from "@/lib/modules/skyblock/protocol";
import { watchRegions, type ListableFiles } from "@/lib/modules/skyblock/region/watch";
import { cellArea, type Layout } from "@/lib/modules/skyblock/world/grid";
import { REALMS, type Realm } from "@/lib/modules/skyblock/world/realms";
import { isOutage } from "@/module-kit/bridge";
import { errorMessage } from "@/module-kit/shared";
import { islandKey, type Footprints } from "./footprints";
import { createOutbox } from "./outbox";
import { readIsland, realmsOf } from "./read-island";
import { isDue, scanIsland } from "./scan-island";
import { createSectorCaches } from "./sector-cache";
import { adoptRow, isForced, needsSave, newTrack, type Track } from "./track";

export interface ScanSetting {
  files: ListableFiles;
  regionFolders: Record<Realm, string>;
  layout: Layout;
  footprints: Footprints;
  send: (scans: IslandScan[]) => Promise<void>;
  /** Calls back once a save that began after the call has ended, or has failed. */
  save: (done: (isSaved: boolean) => void) => void;
  now?: () => number;
}

/** A long scan stops this often to look at the site's state, so that a forced scan goes first. */
const PASS_MS = 2000;

/** Keeps the site's counts of islands in step with the region files. */
export function createScanner(setting: ScanSetting) {
  const { files, regionFolders, layout, footprints, now = () => performance.now() } = setting;
  const watchOf = (realm: Realm) => watchRegions(files, regionFolders[realm], now);
  const watches = { sky: watchOf("sky"), nether: watchOf("nether"), end: watchOf("end") };
  const caches = createSectorCaches();
  let tracks = new Map<string, Track>();

  function adopt(islands: SkyIsland[]): void {
    const before = tracks;
    tracks = new Map();
    for (const row of islands.filter(({ status }) => status === "ready")) {
      const track = before.get(islandKey(row)) ?? newTrack(row);
      adoptRow(track, row);
      tracks.set(islandKey(row), track);
    }
    const standing = new Set(islands.filter(({ status }) => status !== "clearing").map(islandKey));
    const kept = Object.entries(footprints.state.islands).filter(([key]) => standing.has(key));
    footprints.state.islands = Object.fromEntries(kept);
  }

  function askForSave(): void {
    const asking = [...tracks.values()]
      .filter(needsSave)
      .map((track) => ({ track, row: track.row }));
    if (asking.length === 0) return;
    for (const { track, row } of asking) track.saving = row;
    setting.save((isSaved) => {
      for (const { track, row } of asking) {
        if (track.saving === row) track.saving = undefined;
        if (!isSaved) continue;
        track.saved = row;
        track.version = undefined;
        track.isUnsaved = false;
      }
    });
  }

  /** A file that cannot be opened is a fault of its own islands, which reading them will report. */
  async function versionOf({ row }: Track): Promise<string> {
    const parts = [String(row.zoneSide)];
    try {
      for (const realm of realmsOf(row))
        parts.push(realm, await watches[realm].versionOf(cellArea(layout, row.cell)));
      return parts.join(" ");
    } catch (error) {
      if (isOutage(error)) throw error;
      return errorMessage(error);
    }
  }

  async function read(track: Track) {
    const key = islandKey(track.row);
    const isAfresh = isForced(track) || track.failures > 0;
    // The site has dropped its last scan, as it does when staff rebuild an island that the world has
    // lost. The chunks that held blocks then are not coming back.
    if (isForced(track) && track.row.savedAt === null) footprints.state.islands[key] = {};
    const contents = await readIsland(layout, track.row, {
      files,
      regionFolders,
      cacheFor: (realm) => caches(realm, watches[realm], now(), isAfresh),
      footprint: footprints.state.islands[key] ?? {},
      savedRealms: track.saved ? realmsOf(track.saved) : [],
    });
    if (contents !== "unsaved") footprints.state.islands[key] = contents.footprint;
    return contents;
  }

  /** Forced scans first, then the islands that have waited longest. */
  async function findDue(): Promise<Track[]> {
    const inUse = new Set([...tracks.values()].flatMap(({ row }) => realmsOf(row)));
    for (const realm of inUse) await watches[realm].refresh();
    const due = [];
    for (const track of tracks.values())
      if (isDue(track, await versionOf(track), now())) due.push(track);
    const waitedFrom = (track: Track) => (isForced(track) ? -2 : Math.max(-1, track.readAtMs));
    return due.sort((a, b) => waitedFrom(a) - waitedFrom(b));
  }

  return {
    /** Scans the islands that need it, for a while. Returns false if some are still waiting. */
    async pass(islands: Iterable<SkyIsland>): Promise<boolean> {
      adopt([...islands]);
      askForSave();
      const due = await findDue();
      const outbox = createOutbox(setting.send);
      const endMs = now() + PASS_MS;
      for (let track = due.shift(); track; track = now() < endMs ? due.shift() : undefined) {
        const version = await versionOf(track);
        await scanIsland(track, { version, read: read.bind(null, track), outbox, now });
      }
      askForSave();
      await outbox.flush();
      await footprints.save();
      return due.length === 0;
    },

    /** When the game last saved any file that an island lies in. */
    savedAt(): Date | undefined {
      const stamp = Math.max(...REALMS.map((realm) => watches[realm].newestStamp()));
      return stamp ? new Date(stamp * 1000) : undefined;
    },
  };
}

export type Scanner = ReturnType<typeof createScanner>;
