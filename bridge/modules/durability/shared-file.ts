import { FILE_NAME } from "@/lib/modules/durability/settings";
import type { GameFiles } from "@/module-kit/bridge";

// The mod may replace its file at any time, and takes no lock. Checking the file just before
// writing it would still leave a gap in which the mod's write could be lost. So the bridge moves
// the file aside and checks it there. It then moves a file into place only if the mod has not
// written a new one meanwhile.

/** The only one of the game server's files that this module touches. */
export const MOD_FILE = `config/${FILE_NAME}`;
const [DRAFT, ASIDE] = [`${MOD_FILE}.classeur-new`, `${MOD_FILE}.classeur-aside`];

/** Reads the mod's file. If a bridge stopped halfway and left it aside, it is moved back first. */
export async function readModFile(files: GameFiles, maxBytes: number): Promise<Buffer | null> {
  const bytes = await files.read(MOD_FILE, maxBytes);
  if (bytes) return bytes;
  await files.move(ASIDE, MOD_FILE, "if-free");
  return files.read(MOD_FILE, maxBytes);
}

/**
 * Replaces the mod's file with `text`. Returns false, and changes nothing, if the file's content
 * differs from `expected`.
 */
export async function replaceModFile(
  files: GameFiles,
  expected: Buffer,
  text: string,
  maxBytes: number,
) {
  await files.write(DRAFT, text);
  await files.remove(ASIDE);
  const taken =
    (await files.move(MOD_FILE, ASIDE, "at-once")) && (await files.read(ASIDE, maxBytes));
  const isSame = taken ? taken.equals(expected) : false;
  const isPlaced = await files.move(isSame ? DRAFT : ASIDE, MOD_FILE, "if-free");
  for (const left of [DRAFT, ASIDE]) await files.remove(left);
  return isSame && isPlaced;
}
