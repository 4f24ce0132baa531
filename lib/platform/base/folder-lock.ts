import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmod, mkdir, mkdtemp, readdir, realpath, rm, symlink } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, errorMessage, OperatorError } from "./operator-error";
import { sha256 } from "./tokens";

// The lock on the data folder is a listening socket, which the system frees however its process
// ends. It is also the control socket, and only the folder's owner can reach it.

const MAX_SOCKET_PATH = 100;
const ATTEMPTS = 4;

export type Claim = { release(): Promise<void> } & ({ server: Server } | { holder: string });

async function isListening(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    if (["ECONNREFUSED", "ENOENT"].includes(errorCode(error) ?? "")) return false;
    // Another process was listening, and closed its socket as we connected.
    if (errorCode(error) === "ECONNRESET") return true;
    throw error;
  } finally {
    socket.destroy();
  }
}

async function listenOn(address: string): Promise<Server> {
  const server = createServer({ allowHalfOpen: true });
  // Until the holder adds its own listener, hang up: the caller only learns that the folder is
  // taken.
  server.on("connection", (socket) => {
    socket.on("error", () => socket.destroy());
    if (server.listenerCount("connection") === 1) socket.destroy();
  });
  await once(server.listen(address), "listening");
  return server;
}

/** On Windows the lock is a named pipe, on which only one process can listen. */
async function claimPipe(folder: string): Promise<Claim> {
  const address = String.raw`\\.\pipe\classeur-` + sha256((await realpath(folder)).toLowerCase());
  try {
    const server = await listenOn(address);
    return { server, release: () => Promise.resolve(void server.close()) };
  } catch (error) {
    if (errorCode(error) !== "EADDRINUSE") throw error;
    return { holder: address, release: () => Promise.resolve() };
  }
}

/** A socket's path is limited in length, so a deep folder is reached through a link. */
async function shortPathTo(folder: string) {
  if (Buffer.byteLength(folder) + "/12345678".length <= MAX_SOCKET_PATH) {
    return { short: folder, unlink: () => Promise.resolve() };
  }
  const holder = await mkdtemp(path.join(tmpdir(), "classeur-"));
  await symlink(folder, path.join(holder, "run"));
  return { short: path.join(holder, "run"), unlink: () => rm(holder, { recursive: true }) };
}

/**
 * Finds another process's listening socket. Dead sockets are removed only if `own` is given, which
 * means that we are listening: a socket that looks dead may be about to listen, and its process
 * must then find ours.
 */
async function findOtherHolder(folder: string, own?: string): Promise<string | undefined> {
  for (const name of await readdir(folder)) {
    const address = path.join(folder, name);
    if (address === own) continue;
    if (await isListening(address)) return address;
    if (own) await rm(address, { force: true });
  }
  return undefined;
}

/** Each process listens first and then looks for others, so two can never both get the lock. */
async function claimSocket(dataFolder: string): Promise<Claim> {
  const folder = path.join(dataFolder, "run");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await chmod(folder, 0o700);
  const { short, unlink } = await shortPathTo(folder);
  for (let attempt = 1; ; attempt++) {
    // Look for a holder before listening. Otherwise two commands started beside a running server
    // could each mistake the other's socket for the server's.
    let holder = await findOtherHolder(short);
    if (!holder) {
      const own = path.join(short, randomBytes(4).toString("hex"));
      const server = await listenOn(own);
      holder = await findOtherHolder(short, own);
      if (!holder && (await isListening(own))) {
        return { server, release: () => (server.close(), unlink()) };
      }
      server.close();
    }
    // Try again before giving up, since two processes that start together may both have backed off.
    if (holder && attempt >= ATTEMPTS) return { holder, release: unlink };
    await sleep(Math.random() * 100);
  }
}

/** Locks the data folder, or returns the socket address of the process that holds the lock. */
export async function claimFolder(folder: string): Promise<Claim> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return await (process.platform === "win32" ? claimPipe(folder) : claimSocket(folder));
  } catch (error) {
    throw new OperatorError(`Cannot use the data folder ${folder}: ${errorMessage(error)}.`);
  }
}

export const folderInUse = (folder: string): OperatorError =>
  new OperatorError(
    `Another Classeur process is using ${folder}: stop it, or set another CLASSEUR_DATA_DIR.`,
  );
