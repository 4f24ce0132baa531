import { z } from "zod";
import { decodeText } from "@/lib/content/config/encodings";
import { OperatorError } from "@/lib/platform/base/operator-error";
import type { ServerFiles } from "../files";

const FORMAT = 1;

const backup = z.object({ id: z.string(), names: z.array(z.string()) });

/** A file's digests before and after a change. Null means that the file does not exist. */
const change = z.object({
  name: z.string(),
  before: z.string().nullable(),
  after: z.string().nullable(),
});

const stateSchema = z.object({
  format: z.literal(FORMAT),
  /** The config folder that `version` and `written` describe. */
  folder: z.string(),
  version: z.int().nullable(),
  /** The digest of each file as the bridge last wrote it. Any other content is a hand edit. */
  written: z.record(z.string(), z.string()),
  /** Whether the folder held the TCG plugin's own files when the bridge first saw it. */
  isPlugin: z.boolean().default(false),
  lastPushMs: z.number(),
  /** Oldest first. */
  backups: z.array(backup),
  /**
   * The change under way. It is saved before any file is touched, and cleared once the change is
   * committed or undone.
   */
  unfinished: z.object({ folder: z.string(), backup, changes: z.array(change) }).nullable(),
});

export type ConfigState = z.output<typeof stateSchema>;
export type Backup = z.output<typeof backup>;

export interface StateFile {
  readonly current: ConfigState;
  save(changed: Partial<ConfigState>): Promise<void>;
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch {
    return undefined;
  }
}

export async function openState(
  files: ServerFiles,
  file: string,
  folder: string,
  log: (line: string) => void,
): Promise<StateFile> {
  const bytes = await files.read(file);
  const json = bytes && parseJson(bytes);
  if (z.object({ format: z.int().gt(FORMAT) }).safeParse(json).success)
    throw new OperatorError(`${file} was written by a newer bridge: download the bridge again.`);
  const stored = stateSchema.safeParse(json).data;
  if (bytes && !stored)
    log(`${file} is damaged. Config files that differ from the site's now count as hand edits.`);

  const firstContact = { folder, version: null, written: {}, isPlugin: false };
  let current: ConfigState = stored
    ? { ...stored, ...(stored.folder === folder ? {} : firstContact) }
    : { format: FORMAT, ...firstContact, lastPushMs: 0, backups: [], unfinished: null };
  let saving: Promise<unknown> = Promise.resolve();
  return {
    get current() {
      return current;
    },
    // Saves run one at a time, because a push may arrive while a change is being applied.
    save(changed) {
      const saved = saving.then(async () => {
        const next = { ...current, ...changed };
        await files.write(file, `${JSON.stringify(next, null, 2)}\n`);
        current = next;
      });
      saving = saved.catch(() => {});
      return saved;
    },
  };
}
