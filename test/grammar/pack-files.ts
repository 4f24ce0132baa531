import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";

const TEXT_FILE = /\.(json|mcmeta|mcfunction)$/;

/** A pack's text files by their path. Any other file is empty here, since only its name matters. */
const textsOf = (entries) =>
  Object.fromEntries(
    entries.map(([name, bytes]) => [name, TEXT_FILE.test(name) ? strFromU8(bytes) : ""]),
  );

export const filesOfZip = (zip) =>
  textsOf(Object.entries(unzipSync(zip)).filter(([name]) => !name.endsWith("/")));

const filesOfFolder = (folder) =>
  textsOf(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(path.join(folder, name)).isFile())
      .sort()
      .map((name) => [name.replaceAll(path.sep, "/"), readFileSync(path.join(folder, name))]),
  );

function filesOfPack(pack) {
  try {
    return statSync(pack).isDirectory() ? filesOfFolder(pack) : filesOfZip(readFileSync(pack));
  } catch {
    // It is not a pack, or the bridge's process is replacing it at this very moment.
    return undefined;
  }
}

/** The files of each data pack in a world's folder. Without `pack.mcmeta`, the game sees no pack. */
export function dataPacksIn(world) {
  const folder = path.join(world, "datapacks");
  return (existsSync(folder) ? readdirSync(folder) : [])
    .map((name) => filesOfPack(path.join(folder, name)))
    .filter((files) => files && "pack.mcmeta" in files);
}
