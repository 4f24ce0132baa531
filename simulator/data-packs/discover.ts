import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import type { World } from "../world/world";
import { overlaysOf } from "./formats";

/** The text of each file that this version reads in a pack, by its path from `data/` on. */
export type PackFiles = Map<string, string>;

function entriesOf(place: string, isFolder: boolean): [string, string][] {
  if (!isFolder)
    return Object.entries(unzipSync(readFileSync(place))).map(([name, bytes]) => [
      name,
      strFromU8(bytes),
    ]);
  return readdirSync(place, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .map((file) => [
      path.relative(place, file).replaceAll(path.sep, "/"),
      readFileSync(file, "utf8"),
    ]);
}

/** The packs in the world's `datapacks` folder that the game can read, by their id. */
export function discoverPacks({ saves, release, log }: World): Map<string, PackFiles> {
  const folder = path.join(saves.folder, "datapacks");
  const packs = new Map<string, PackFiles>();
  for (const entry of existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []) {
    if (!entry.isDirectory() && !entry.name.endsWith(".zip")) continue;
    const id = `file/${entry.name}`;
    try {
      const entries = entriesOf(path.join(folder, entry.name), entry.isDirectory());
      const metadata = new Map(entries).get("pack.mcmeta");
      if (metadata === undefined) continue;
      const roots = ["data/", ...overlaysOf(metadata, release).map((one) => `${one}/data/`)];
      const under = (root: string) =>
        entries
          .filter(([name]) => name.startsWith(root))
          .map(([name, text]) => [name.slice(root.length), text] as const);
      packs.set(id, new Map(roots.flatMap(under)));
    } catch (error) {
      log.write(`Failed to read pack ${id} metadata: ${String(error)}`, "Server thread", "WARN");
    }
  }
  return packs;
}
