import type { ServerFiles } from "../files";
import type { ConfigSettings } from "../options/config";
import { digestOrNull, type Change } from "./compare";
import type { Backup, StateFile } from "./state";

/**
 * The config folder, whose files change together or not at all: `begin`, then `commit` or `undo`.
 * After a crash, `undo` finds what it needs in the state file.
 */
export function configFolder(
  files: ServerFiles,
  state: StateFile,
  { folder, allowedFiles, keepBackups }: ConfigSettings,
  backupsFolder: string,
) {
  const copyPath = ({ id }: Backup, name: string) => `${backupsFolder}/${id}/${name}`;
  const put = (path: string, bytes: Buffer | null) =>
    bytes ? files.write(path, bytes) : files.remove(path);

  async function discard(backup: Backup) {
    for (const name of backup.names) await files.remove(copyPath(backup, name));
    await files.remove(`${backupsFolder}/${backup.id}`);
  }

  /**
   * Marks the change as finished and keeps its backup. Older backups over the limit are deleted.
   */
  async function finish(backup: Backup, applied = {}) {
    const all = [...state.current.backups, backup].filter(({ names }) => names.length > 0);
    await state.save({ ...applied, unfinished: null, backups: all.slice(-keepBackups) });
    for (const old of all.slice(0, -keepBackups)) await discard(old).catch(() => {});
  }

  let missing: string[] = [];

  return {
    /** The allowed files that did not exist at the last `read`. */
    missing: () => missing,

    async read(): Promise<Map<string, Buffer | null>> {
      const onDisk = new Map<string, Buffer | null>();
      for (const name of allowedFiles) onDisk.set(name, await files.read(`${folder}/${name}`));
      missing = allowedFiles.filter((name) => !onDisk.get(name));
      return onDisk;
    },

    async begin(version: number, onDisk: Map<string, Buffer | null>, changes: readonly Change[]) {
      const copies = changes.length > 0 ? [...onDisk].filter(([, bytes]) => bytes) : [];
      const time = new Date().toISOString().replace(/[:.]/g, "-");
      const backup = { id: `${time}-before-v${version}`, names: copies.map(([name]) => name) };
      const digests = changes.map(({ name, before, after }) => ({
        name,
        before: digestOrNull(before),
        after: digestOrNull(after),
      }));
      await state.save({ unfinished: { folder, backup, changes: digests } });
      for (const [name, bytes] of copies) await put(copyPath(backup, name), bytes);
      for (const { name, after } of changes) await put(`${folder}/${name}`, after);
    },

    async commit(version: number, written: Record<string, string>) {
      const { unfinished } = state.current;
      await (unfinished
        ? finish(unfinished.backup, { version, written })
        : state.save({ version, written }));
    },

    /**
     * Restores the files of an unfinished change. A file that someone has edited since is left as
     * it is, and is later reported as a hand edit.
     */
    async undo() {
      const { unfinished } = state.current;
      if (!unfinished) return;
      const { backup, changes } = unfinished;
      let isWhole = true;
      for (const { name, before, after } of changes) {
        const path = `${unfinished.folder}/${name}`;
        const now = digestOrNull(await files.read(path));
        if (now === before) continue;
        const copy = before === null ? null : await files.read(copyPath(backup, name));
        if (now === after && digestOrNull(copy) === before) await put(path, copy);
        else isWhole = false;
      }
      if (!isWhole) return finish(backup);
      await state.save({ unfinished: null });
      await discard(backup).catch(() => {});
    },
  };
}

export type ConfigFolder = ReturnType<typeof configFolder>;
