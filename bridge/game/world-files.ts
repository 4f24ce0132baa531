import { gunzipNbt, readNbt } from "@/lib/contracts/minecraft/nbt/binary";
import type { Compound } from "@/lib/contracts/minecraft/nbt/tags";
import { tooLarge } from "@/lib/contracts/minecraft/nbt/verify";
import type { ServerFiles } from "../files";
import { parseProperties } from "./server-files";

const MAX_COMPRESSED_BYTES = 8 * 2 ** 20;

export async function readProperty(files: ServerFiles, name: string): Promise<string | undefined> {
  const properties = await files.read("server.properties").catch(() => null);
  return properties ? parseProperties(properties).get(name) : undefined;
}

export const worldFolder = async (files: ServerFiles): Promise<string> =>
  (await readProperty(files, "level-name")) || "world";

/**
 * The uncompressed NBT of the first of these files that exists in the world's folder, or null if
 * none does. Throws an `NbtError` if that file is too large, or is not whole.
 */
export async function readWorldNbt(files: ServerFiles, ...paths: string[]): Promise<Buffer | null> {
  const world = await worldFolder(files);
  for (const path of paths) {
    const compressed = await files.read(`${world}/${path}`, MAX_COMPRESSED_BYTES);
    if (compressed?.length === MAX_COMPRESSED_BYTES) throw tooLarge(MAX_COMPRESSED_BYTES);
    if (compressed) return gunzipNbt(compressed);
  }
  return null;
}

/** The same, decoded. Returns undefined if there is no such file, or if it cannot be read. */
export const readWorldFile = (
  files: ServerFiles,
  ...paths: string[]
): Promise<Compound | undefined> =>
  readWorldNbt(files, ...paths)
    .then((bytes) => (bytes ? readNbt(bytes) : undefined))
    .catch(() => undefined);
