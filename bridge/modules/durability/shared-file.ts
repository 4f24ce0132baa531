import { FILE_NAME } from "@/lib/modules/durability/settings";
import type { GameFiles } from "@/module-kit/bridge";

// The mod replaces its file whenever it likes, and takes no lock. Looking again just before a write
// would leave a gap. So the file is moved aside and judged there, and what takes its place never
// replaces anything.

/** The only file of the server's that this module touches. */
export const MOD_FILE = `config/${FILE_NAME}`;
const [DRAFT, ASIDE] = [`${MOD_FILE}.classeur-new`, `${MOD_FILE}.classeur-aside`];

/** Puts back a file that was left aside by a bridge that stopped. */
export async function readModFile(files: GameFiles, maxBytes: number): Promise<Buffer | null> {
  const bytes = await files.read(MOD_FILE, maxBytes);
  if (bytes) return bytes;
  await files.move(ASIDE, MOD_FILE, "if-free");
  return files.read(MOD_FILE, maxBytes);
}

/** False, with nothing changed, if the file is no longer `expected`. */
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
