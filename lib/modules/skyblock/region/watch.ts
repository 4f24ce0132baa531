import { posix } from "node:path";
import type { Area } from "../world/grid";
import { RegionFault } from "./fault";
import { BLANK_HEADER, newestStamp, readHeader, slotIn } from "./header";
import type { FileFacts, ReadableFiles, Slot } from "./header";
import {
  chunksOver,
  overlapOf,
  regionArea,
  regionFileName,
  regionOf,
  regionsOver,
} from "./positions";
import type { Spot } from "./positions";

export interface ListableFiles extends ReadableFiles {
  list(folder: string): Promise<(FileFacts & { name: string })[]>;
}

/**
 * A chunk's stamp counts whole seconds, and so does a file's time through SFTP. Either can hide a
 * second write, until this long after it was first seen. The game's clock is never compared with
 * the bridge's, since they may be on two machines.
 */
export const SETTLING_MS = 1100;
/** Windows may not change a file's time while the game holds it open. */
const DISTRUST_AFTER_MS = 5 * 60_000;

/** A value, and when it was first seen. */
interface Sighting<Value> {
  value: Value;
  sinceMs: number;
}

const settledAt = ({ sinceMs }: Sighting<unknown>) => sinceMs + SETTLING_MS;

interface WatchedFile {
  /** Undefined if it is damaged. */
  header: Buffer | undefined;
  readAtMs: number;
  /** As the folder's listing gave them, and as the open file did. */
  listed: Sighting<string>;
  opened: string;
  size: number;
  newest: Sighting<number>;
  /** Rises when the file changes in a way that the game's saving does not explain. */
  edition: number;
  /** Those that have been worked out from this header. */
  versions: Map<string, string>;
}

const factsOf = (file: FileFacts | null | undefined) =>
  file ? `${file.size} ${file.modifiedMs}` : "";

/** Tells which areas of a dimension have changed, from its folder's listing and changed headers. */
export function watchRegions(files: ListableFiles, folder: string, now = () => performance.now()) {
  const watched = new Map<string, WatchedFile>();
  let listing = new Map<string, Sighting<string>>();
  let listedAtMs = 0;

  const sight = <Value>(before: Sighting<Value> | undefined, value: Value): Sighting<Value> =>
    before?.value === value ? before : { value, sinceMs: now() };

  async function look(name: string) {
    const path = posix.join(folder, name);
    const file = await files.open(path);
    try {
      return { file, header: file ? await readHeader(file, path) : BLANK_HEADER };
    } catch (error) {
      if (error instanceof RegionFault) return { file, header: undefined };
      throw error;
    } finally {
      await file?.close();
    }
  }

  function isCurrent({ listed, readAtMs }: WatchedFile, name: string): boolean {
    if (listed.value !== (listing.get(name)?.value ?? "")) return false;
    const wasSettled = readAtMs >= settledAt(listed);
    return listedAtMs < (wasSettled ? readAtMs + DISTRUST_AFTER_MS : settledAt(listed));
  }

  async function current(name: string): Promise<WatchedFile> {
    const before = watched.get(name);
    if (before && isCurrent(before, name)) return before;
    const readAtMs = now();
    const listed = listing.get(name) ?? { value: "", sinceMs: -Infinity };
    const { file, header } = await look(name);
    const [opened, size] = [factsOf(file), file?.size ?? 0];
    // The game never shortens a file, and each chunk that it saves changes the header.
    const isSameHeader = header && before?.header ? header.equals(before.header) : true;
    const isEdited = !!before && (size < before.size || (isSameHeader && opened !== before.opened));
    const newest = sight(before?.newest, newestStamp(header ?? BLANK_HEADER));
    const edition = (before?.edition ?? 0) + Number(isEdited);
    const next = { header, readAtMs, listed, opened, size, newest, edition, versions: new Map() };
    watched.set(name, next);
    return next;
  }

  const isSettled = ({ newest }: WatchedFile, { stamp }: Slot, atMs: number) =>
    stamp < newest.value || (stamp === newest.value && atMs >= settledAt(newest));

  function versionIn(file: WatchedFile, area: Area): string {
    const { header, edition, newest, versions } = file;
    if (!header) return `${edition} damaged`;
    const atMs = now();
    const key = [area.minX, area.minZ, area.maxX, area.maxZ, atMs >= settledAt(newest)].join();
    const known = versions.get(key);
    if (known !== undefined) return known;
    const slots = chunksOver(area).map((spot) => {
      const slot = slotIn(header, spot);
      return slot.location && `${slot.location} ${slot.stamp} ${+isSettled(file, slot, atMs)}`;
    });
    const version = [edition, ...slots].join();
    versions.set(key, version);
    return version;
  }

  return {
    /** Lists the folder. Until the next call, no header is read twice. */
    async refresh(): Promise<void> {
      const found = await files.list(folder);
      listing = new Map(found.map((one) => [one.name, sight(listing.get(one.name), factsOf(one))]));
      listedAtMs = now();
    },

    /**
     * A text that changes whenever a chunk of the area may have. Take it before reading the area.
     * It changes once more when the second in which its file was last saved is surely over.
     */
    async versionOf(area: Area): Promise<string> {
      const parts = [];
      for (const region of regionsOver(area)) {
        const part = overlapOf(area, regionArea(region));
        parts.push(versionIn(await current(regionFileName(region)), part));
      }
      return parts.join();
    },

    /**
     * A text that names one state of a chunk for good. There is none if the chunk could have been
     * saved again under the same stamp after `readAtMs`, when its reading began.
     */
    identityOf(spot: Spot, slot: Slot, readAtMs: number): string | undefined {
      const file = watched.get(regionFileName(regionOf(spot)));
      if (!file || !isSettled(file, slot, readAtMs)) return undefined;
      return `${file.edition} ${slot.location} ${slot.stamp}`;
    },

    /** The stamp of the last save, over the files that have been looked at. 0 if there is none. */
    newestStamp: (): number =>
      [...watched.values()].reduce((newest, file) => Math.max(newest, file.newest.value), 0),
  };
}

export type RegionWatch = ReturnType<typeof watchRegions>;
