import { posix } from "node:path";
import type { Stats } from "ssh2";
import { SftpLost } from "./sftp-lost";
import type { SftpSession } from "./sftp-session";

// Plain SFTP cannot rename over an existing file. OpenSSH has an extension that can. Pterodactyl
// announces that extension too, but refuses it when the file exists. In that case the old file is
// renamed out of the way first. The file is then missing for one round trip, but is never half
// written. If the connection is lost at that point, `recover` puts the old file back.

/** The packet size that every SFTP server must accept. */
export const PACKET_BYTES = 32_768;
const PACKETS_AT_ONCE = 8;
const NO_SUCH_FILE = 2;

const draftOf = (file: string) => `${file}.classeur-tmp`;
const formerOf = (file: string) => `${file}.classeur-old`;

export function nullIfMissing(error: unknown): null {
  if (error instanceof Error && "code" in error && error.code === NO_SUCH_FILE) return null;
  throw error;
}

/** False if the server does not support the request, or refuses it. A lost connection throws. */
const succeeds = (request: Promise<void>) =>
  request.then(
    () => true,
    (error: unknown) => (error instanceof SftpLost ? Promise.reject(error) : false),
  );

export const stat = (session: SftpSession, file: string) =>
  session.ask<Stats>((sftp, done) => sftp.stat(file, done)).catch(nullIfMissing);

const rename = (session: SftpSession, from: string, to: string) =>
  session.ask((sftp, done) => sftp.rename(from, to, done));

/** Deletes a file if it exists. Refuses a folder, because Pterodactyl would delete its contents. */
async function unlink(session: SftpSession, file: string): Promise<void> {
  const found = await stat(session, file);
  if (found?.isDirectory()) throw new Error("it is a folder");
  if (found) await session.ask((sftp, done) => sftp.unlink(file, done));
}

async function makeFolder(session: SftpSession, folder: string): Promise<void> {
  if (folder === posix.dirname(folder) || (await stat(session, folder))) return;
  await makeFolder(session, posix.dirname(folder));
  await session.ask((sftp, done) => sftp.mkdir(folder, done));
}

async function upload(session: SftpSession, file: string, data: Buffer): Promise<void> {
  const handle = await session.ask<Buffer>((sftp, done) => sftp.open(file, "w", done));
  try {
    for (let at = 0; at < data.length;) {
      const sent = [];
      for (; at < data.length && sent.length < PACKETS_AT_ONCE; at += PACKET_BYTES) {
        const [from, length] = [at, Math.min(PACKET_BYTES, data.length - at)];
        sent.push(session.ask((sftp, done) => sftp.write(handle, data, from, length, from, done)));
      }
      await Promise.all(sent);
    }
    await succeeds(session.ask((sftp, done) => sftp.ext_openssh_fsync(handle, done)));
  } finally {
    await session.ask((sftp, done) => sftp.close(handle, done));
  }
}

/**
 * Restores the old file if `replace` was interrupted between its two renames. Returns true if so.
 */
export async function recover(session: SftpSession, file: string): Promise<boolean> {
  const isCut =
    (await stat(session, formerOf(file))) &&
    (await stat(session, draftOf(file))) &&
    !(await stat(session, file));
  if (!isCut) return false;
  await rename(session, formerOf(file), file);
  await unlink(session, draftOf(file));
  return true;
}

export async function replace(session: SftpSession, file: string, data: Buffer): Promise<void> {
  const [draft, former] = [draftOf(file), formerOf(file)];
  await recover(session, file);
  const existing = await stat(session, file);
  if (existing?.isDirectory()) throw new Error("it is a folder");
  if (!existing) await makeFolder(session, posix.dirname(file));
  await unlink(session, former);
  try {
    await upload(session, draft, data);
    if (await succeeds(session.ask((sftp, done) => sftp.ext_openssh_rename(draft, file, done))))
      return;
    if (existing) await rename(session, file, former);
    await rename(session, draft, file);
  } catch (error) {
    // If the connection is lost, this clean-up fails too, and the next read calls `recover`.
    await succeeds(recover(session, file).then(() => unlink(session, draft)));
    throw error;
  }
  await succeeds(unlink(session, former));
}

export async function removeFile(session: SftpSession, file: string): Promise<void> {
  for (const one of [formerOf(file), draftOf(file), file]) await unlink(session, one);
}

/**
 * A plain SFTP rename fails if `to` exists, but OpenSSH performs it in two steps. With `isAtOnce`,
 * OpenSSH's own atomic rename is tried first.
 */
export async function moveFile(session: SftpSession, from: string, to: string, isAtOnce: boolean) {
  if (!(await stat(session, from))) return false;
  if (
    isAtOnce &&
    (await succeeds(session.ask((sftp, done) => sftp.ext_openssh_rename(from, to, done))))
  )
    return true;
  try {
    await rename(session, from, to);
    return true;
  } catch (error) {
    if (error instanceof SftpLost || !(await stat(session, to))) throw error;
    return false;
  }
}
