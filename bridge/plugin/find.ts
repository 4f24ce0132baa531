import { decodeText } from "@/lib/content/config/encodings";
import type { ServerFiles } from "../files";

type Readable = Pick<ServerFiles, "read">;

const GROUPS_BYTES_READ = 64 * 1024;

/** Recognises the TCG plugin's folder by its files, because the folder's name is not documented. */
export async function holdsPlugin(files: Readable, folder: string): Promise<boolean> {
  if (!/^plugins\/[^/]+$/.test(folder)) return false;
  const groups = await files.read(`${folder}/groups.yml`, GROUPS_BYTES_READ);
  if (!groups || !decodeText(groups).includes("package_drop_chance")) return false;
  return (await files.read(`${folder}/cards.yml`, 1)) !== null;
}
