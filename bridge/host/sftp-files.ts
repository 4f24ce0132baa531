import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import type { FileEntryWithStats, Stats } from "ssh2";
import { errorMessage } from "@/lib/platform/base/operator-error";
import { createQueue } from "../pacing";
import { chunksOf, type GameFiles, type OpenFile } from "./game-files";
import type { SftpLink } from "./sftp-link";
import { SftpLost } from "./sftp-lost";
import {
  moveFile,
  nullIfMissing,
  PACKET_BYTES,
  recover,
  removeFile,
  replace,
  stat,
} from "./sftp-replace";
import type { SftpSession } from "./sftp-session";

const MAX_FILE_BYTES = 64 * 2 ** 20;

async function readPacket(session: SftpSession, handle: Buffer, from: number, length: number) {
  const bytes = Buffer.alloc(length);
  let filled = 0;
  while (filled < length) {
    const count = await session.ask<number>((sftp, done) =>
      sftp.read(handle, bytes, filled, length - filled, from + filled, done),
    );
    if (!count) break;
    filled += count;
  }
  return bytes.subarray(0, filled);
}

async function openFile(session: SftpSession, file: string): Promise<OpenFile | null> {
  const handle = await session
    .ask<Buffer>((sftp, done) => sftp.open(file, "r", done))
    .catch(nullIfMissing);
  if (!handle) return null;
  const close = () => session.ask((sftp, done) => sftp.close(handle, done)).catch(() => {});
  const { size, mtime } = await session
    .ask<Stats>((sftp, done) => sftp.fstat(handle, done))
    .catch((error: unknown) => close().then(() => Promise.reject(error as Error)));
  return {
    ...{ size, modifiedMs: mtime * 1000, close },
    // Request all the packets at once, or each would cost a round trip.
    async read(from, length) {
      const packets = await Promise.all(
        Array.from({ length: Math.ceil(length / PACKET_BYTES) }, (_, index) => {
          const start = index * PACKET_BYTES;
          return readPacket(session, handle, from + start, Math.min(PACKET_BYTES, length - start));
        }),
      );
      const last = packets.findIndex((packet) => packet.length < PACKET_BYTES);
      return Buffer.concat(last < 0 ? packets : packets.slice(0, last + 1));
    },
  };
}

async function readFile(session: SftpSession, file: string, maxBytes?: number) {
  const opened =
    (await openFile(session, file)) ??
    ((await recover(session, file)) ? await openFile(session, file) : null);
  if (!opened) return null;
  try {
    const size = Math.min(opened.size, maxBytes ?? Infinity);
    if (size > MAX_FILE_BYTES) throw new Error(`it is over ${MAX_FILE_BYTES / 2 ** 20} MB`);
    return await buffer(chunksOf(opened, 0, size));
  } finally {
    await opened.close();
  }
}

async function listFiles(session: SftpSession, folder: string) {
  const entries = await session
    .ask<FileEntryWithStats[]>((sftp, done) => sftp.readdir(folder, done))
    .catch(async (error: unknown) => {
      // Pterodactyl answers only "Failure" for a missing folder, so ask whether the folder exists.
      if (error instanceof SftpLost || (await stat(session, folder))) throw error;
      return [];
    });
  return entries.map(({ filename, attrs }) => ({
    name: filename,
    isFolder: attrs.isDirectory(),
    size: attrs.size,
    modifiedMs: attrs.mtime * 1000,
  }));
}

export function sftpFiles(link: SftpLink, folder: string): GameFiles {
  // Operations run one at a time. Otherwise a read could mistake a replacement in progress for an
  // interrupted one, and undo it.
  const enqueue = createQueue();
  const on = <T>(name: string, act: (session: SftpSession, file: string) => Promise<T>) =>
    enqueue(async () => act(await link.session(), posix.join(folder, name))).catch(
      (error: unknown) => {
        if (error instanceof SftpLost) throw error;
        // SFTP's errors name no file, and most are just "Failure".
        throw new Error(`${name}, through SFTP: ${errorMessage(error)}`);
      },
    );
  return {
    read: (name, maxBytes) => on(name, (session, file) => readFile(session, file, maxBytes)),
    write: (name, data) => on(name, (session, file) => replace(session, file, Buffer.from(data))),
    remove: (name) => on(name, removeFile),
    move: (from, to, how) =>
      on(from, (session, file) =>
        moveFile(session, file, posix.join(folder, to), how === "at-once"),
      ),
    list: (name) => on(name, listFiles),
    open: (name) => on(name, openFile),
  };
}
