import { readFile, realpath, rename, stat, writeFile } from "node:fs/promises";
import { setValue } from "@/lib/content/config/edit/set-value";
import { decodeText, encodeLike } from "@/lib/content/config/encodings";
import { MAX_FILE_BYTES } from "@/lib/content/config/read-folder";
import { errorMessage, OperatorError } from "@/lib/platform/base/operator-error";

function parseValue(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new OperatorError(
      `The value must be JSON. For text, keep its double quotes: '${JSON.stringify(json)}'.`,
    );
  }
}

/** Replaces the file in one step, so that an interruption never leaves half of it. */
export async function setInFile(file: string, path: string, json: string): Promise<void> {
  const value = parseValue(json);
  const fail = (error: unknown): never => {
    throw new OperatorError(`Cannot edit ${file}: ${errorMessage(error)}.`);
  };
  const target = await realpath(file).catch(fail);
  const { size, mode } = await stat(target);
  if (size > MAX_FILE_BYTES) fail("a config file is limited to 2 MB");
  const bytes = await readFile(target).catch(fail);
  const text = decodeText(bytes);
  const edited = setValue(file, text, path, value);
  if (edited === text) return;
  const draft = `${target}.${process.pid}.tmp`;
  await writeFile(draft, encodeLike(bytes, edited), { mode }).catch(fail);
  await rename(draft, target).catch(fail);
}
