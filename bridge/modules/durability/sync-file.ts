import { editFile } from "@/lib/modules/durability/edit-file";
import type { SyncReport, Wanted } from "@/lib/modules/durability/protocol";
import { isFatal, readFile, type Reading } from "@/lib/modules/durability/read-file";
import { MAX_FILE_BYTES, type Values } from "@/lib/modules/durability/settings";
import {
  decodeText,
  sha256,
  STATE_DIR,
  type GameFiles,
  type ServerFiles,
} from "@/module-kit/bridge";
import { readModFile, replaceModFile } from "./shared-file";
import type { Store } from "./state";

const BACKUP_FILE = `${STATE_DIR}/modules/durability-replaced.json`;
const READ_BYTES = 2 * MAX_FILE_BYTES;
const MAX_REPLACED = 200;
const MAX_ATTEMPTS = 5;

export type FileOutcome = Pick<SyncReport, "file" | "edit">;

/** The file that the site wants on this server, with its parsed content. */
export type Target = Pick<Wanted, "overwrite"> & { text: string; reading: Reading };

interface Parts {
  server: GameFiles;
  own: ServerFiles;
  store: Store;
  mayWrite: boolean;
  newlyMet: (ids: readonly string[]) => Promise<string[]>;
}

const digestOf = (values: Values) =>
  sha256(JSON.stringify([...values].sort(([a], [b]) => (a < b ? -1 : 1))));

const DEFAULTS = digestOf(new Map());

function readDisk(bytes: Buffer) {
  const text = decodeText(bytes);
  const reading = readFile(text);
  const isSound = !reading.notes.some(isFatal) && !text.includes("\0") && text.isWellFormed();
  return {
    ...reading,
    bytes,
    text,
    isSound,
    digest: isSound ? digestOf(reading.values) : sha256(text),
  };
}

type Disk = ReturnType<typeof readDisk>;

/**
 * Whether a person changed the file. It compares settings and not bytes, because the mod rewrites
 * its file at each start and whenever it discovers an item.
 */
function isHandEdit({ state }: Store, disk: Disk): boolean {
  if (disk.digest === state.edited) return true;
  if (disk.digest === state.writing) return false;
  if (state.written && disk.digest === digestOf(new Map(state.written))) return false;
  if (disk.digest === DEFAULTS && (!state.written || state.wasMissing)) return false;
  // When a running mod discovers an item, it writes back the settings that it read at its start. So
  // settings that we replaced, together with a new id, are the mod's doing.
  const known = new Set(state.ids);
  return !(state.replaced.includes(disk.digest) && disk.ids.some((id) => !known.has(id)));
}

export function createFileSync({ server, own, store, mayWrite, newlyMet }: Parts) {
  const { state, save } = store;
  let last: Disk | undefined;

  /** Returns false if the mod wrote first. */
  async function write(disk: Disk, { text, reading }: Target): Promise<boolean> {
    const [ours, found] = [new Set(state.added), disk.isSound ? disk.ids : state.ids];
    const add = found.filter((id) => !ours.has(id));
    const merged = editFile(text, { add, keysOf: disk.text }, reading);
    if (Buffer.byteLength(merged) > MAX_FILE_BYTES)
      throw new Error(
        "With this server's items the file would be over 1 MB, and the mod would ignore it.",
      );
    const [before, present] = [state.added, new Set(found)];
    state.added = [...new Set([...before, ...reading.ids.filter((id) => !present.has(id))])];
    state.writing = digestOf(reading.values);
    state.replaced = [...new Set([...state.replaced, disk.digest])].slice(-MAX_REPLACED);
    state.managed = [...new Set([...state.managed, ...disk.values.keys()])];
    await save();
    await own.write(BACKUP_FILE, disk.bytes);
    const isWritten = await replaceModFile(server, disk.bytes, merged, READ_BYTES);
    const listed = new Set(reading.ids);
    state.added = isWritten ? state.added.filter((id) => listed.has(id)) : before;
    if (isWritten) state.ids = [...new Set([...listed, ...add])];
    else state.writing = null;
    return isWritten;
  }

  async function attempt(target: Target | null): Promise<FileOutcome | undefined> {
    const bytes = await readModFile(server, READ_BYTES);
    // Only the mod creates the file, so that a server without the mod never gets one.
    state.wasMissing ||= !bytes;
    if (!bytes) return { file: "missing" };
    if (!last?.bytes.equals(bytes)) {
      // If the mod discovers an id that we had added, the file shows no new id. Ask the game
      // instead: the item's rules appear there on discovery.
      const met = new Set(await newlyMet(state.added).catch(() => []));
      state.added = state.added.filter((id) => !met.has(id));
      state.ids = state.ids.filter((id) => !met.has(id));
      // The discovery may have come after `bytes` were read, so read the file again.
      if (met.size > 0) return undefined;
    }
    const disk = (last = last?.bytes.equals(bytes) ? last : readDisk(bytes));
    const { digest } = disk;
    const isWanted = target && digest === digestOf(target.reading.values);
    const isEdited = !isWanted && isHandEdit(store, disk);
    const edit = { digest, text: disk.isSound ? disk.text : null, base: state.written ?? [] };
    if (!target || !mayWrite || (isEdited && digest !== target.overwrite)) {
      if (disk.isSound) state.ids = disk.ids;
      if (!mayWrite) return { file: "not_allowed" };
      if (!target) return { file: "observed", ...(isEdited && { edit }) };
      state.edited = digest;
      return { file: "edited", edit };
    }
    const [source, present] = [sha256(target.text), new Set(disk.ids)];
    const isInPlace =
      isWanted && source === state.source && target.reading.ids.every((id) => present.has(id));
    if (isInPlace) state.ids = disk.ids;
    else if (!(await write(disk, target))) return undefined;
    const written = [...target.reading.values];
    Object.assign(state, { written, source, writing: null, edited: null, wasMissing: false });
    return { file: "applied" };
  }

  return async function syncFile(target: Target | null): Promise<FileOutcome> {
    for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
      const outcome = await attempt(target);
      await save();
      if (outcome) return outcome;
    }
    throw new Error("The file changes faster than it can be written.");
  };
}
