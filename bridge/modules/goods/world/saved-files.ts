import { setTimeout as sleep } from "node:timers/promises";
import {
  compoundAt,
  compoundsIn,
  fieldsOf,
  gunzipNbt,
  intAt,
  joinFields,
  listOf,
  NbtError,
  readNbt,
  stringOf,
  withoutFields,
} from "@/module-kit/nbt";
import { pathsOf, type World } from "./world";

const MAX_BYTES = 64 * 2 ** 20;
/**
 * The game may be writing a file as it is read. And before 1.21.2, Paper answers `save-all flush`
 * without waiting for command storage. So a file gets several chances, after these waits.
 */
const RETRIES_MS = [100, 400, 1500];

interface Reading {
  maxBytes?: number;
  /** Text that the last save has put in the file. */
  expected?: string;
}

/**
 * Reads a file of the world, or returns undefined if it is missing, damaged or out of date. Throws
 * an `NbtError` only if it is too large.
 */
async function readSaved({ files }: World, path: string, reading: Reading = {}) {
  const { maxBytes = MAX_BYTES, expected = "" } = reading;
  for (const waitMs of [0, ...RETRIES_MS]) {
    if (waitMs > 0) await sleep(waitMs);
    const file = await files.read(path, maxBytes);
    if (file?.length === maxBytes) throw new NbtError("too_large", `${path} is too large.`);
    try {
      const bytes = file && (await gunzipNbt(file, maxBytes));
      if (bytes?.includes(expected)) return bytes;
    } catch (error) {
      if (!(error instanceof NbtError) || error.fault === "too_large") throw error;
    }
  }
  return undefined;
}

/** Decodes only the named entries of a compound, so that the items beside them cannot fail it. */
export const readFields = (bytes: Uint8Array, ...names: string[]) =>
  readNbt(joinFields(fieldsOf(bytes).filter(({ name }) => names.includes(name))));

/** A command storage as it was last saved. */
export async function readStorage(world: World, storage: string, reading?: Reading) {
  const [namespace = "", name = ""] = storage.split(":");
  const file = await readSaved(world, pathsOf(world).storage(namespace), reading);
  const contents = file && compoundAt(file, "data", "contents", name);
  return contents && { contents, dataVersion: intAt(file, "DataVersion") };
}

export interface SavedPlayer {
  tags: Set<string>;
  stacks: Buffer[];
}

/** A player as last saved. One whose file cannot be read has no tags and no stacks. */
export async function readPlayer(world: World, uuid: string): Promise<SavedPlayer> {
  try {
    const file = await readSaved(world, pathsOf(world).player(uuid));
    if (file) {
      const tags = listOf((await readFields(file, "Tags")).Tags);
      const slots = [...compoundsIn(file, "Inventory").values()];
      return {
        tags: new Set(tags.flatMap((tag) => stringOf(tag) ?? [])),
        stacks: slots.map((slot) => withoutFields(slot, "Slot")),
      };
    }
  } catch (error) {
    if (!(error instanceof NbtError)) throw error;
  }
  return { tags: new Set(), stacks: [] };
}
