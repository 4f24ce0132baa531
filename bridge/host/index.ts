import type { FileAccess } from "@/lib/contracts/protocol/server-status";
import { localFiles, type ServerFiles } from "../files";
import { readProperties } from "../game/server-files";
import { STATE_DIR } from "../journal";
import type { HostSettings } from "../options/host";
import type { Timing } from "../pacing";
import { localGameFiles, type GameFiles } from "./game-files";
import { sftpFiles } from "./sftp-files";
import { SftpLost } from "./sftp-lost";

/** How the bridge reaches the game's files: on this machine, through SFTP, or not at all. */
export interface Host {
  readonly fileAccess: FileAccess;
  /** The bridge's own files. They are always local, because commands wait for journal writes. */
  readonly state: ServerFiles;
  readonly server?: GameFiles;
  /** Reads `server.properties`. While SFTP is down, returns the values that were last read. */
  properties?(): ReturnType<typeof readProperties>;
  trouble?(): SftpLost | undefined;
  close?(): void;
}

interface Surroundings {
  log: (line: string) => void;
  timing: Timing;
  files?: ServerFiles;
  /** Replaces the bridge's own files, and not the game's. */
  state?: ServerFiles;
}

/**
 * Throws on a problem that the operator must correct, such as a wrong password. An unreachable SFTP
 * host is not such a problem: the bridge starts, and tries again later.
 */
export async function openHost(settings: HostSettings, given: Surroundings): Promise<Host> {
  const { serverDir, stateDir, sftp } = settings;
  const state = given.state ?? given.files ?? localFiles(stateDir);
  if (serverDir !== undefined) {
    const server = { ...localGameFiles(serverDir), ...given.files };
    await readProperties(server);
    return { fileAccess: "local", state, server, properties: () => readProperties(server) };
  }
  if (!sftp) return { fileAccess: "none", state };

  const { openSftpLink } = await import("./sftp-link");
  const link = await openSftpLink(sftp, { ...given, state });
  const server = sftpFiles(link, sftp.folder);
  let last: Awaited<ReturnType<typeof readProperties>> | undefined;
  async function properties() {
    try {
      return (last = await readProperties(server, "the folder of --sftp"));
    } catch (error) {
      if (last && error instanceof SftpLost) return last;
      throw error;
    }
  }
  await properties().catch((error: unknown) => {
    if (error instanceof SftpLost && error.code === "sftp_unreachable") return;
    link.close();
    throw error;
  });
  return {
    ...{ fileAccess: "sftp", state, server, properties },
    trouble: () => link.trouble,
    close: () => link.close(),
  };
}

/**
 * Sends config files to the server's folder, and the config's state file and backups to the
 * bridge's own. Those are needed to undo a change, so they must not depend on SFTP.
 */
export function configFilesOf(state: ServerFiles, server: ServerFiles): ServerFiles {
  const own = [`${STATE_DIR}/config-state.json`, `${STATE_DIR}/backups/`];
  const placeOf = (path: string) => (own.some((one) => path.startsWith(one)) ? state : server);
  return {
    read: (path, maxBytes) => placeOf(path).read(path, maxBytes),
    write: (path, data) => placeOf(path).write(path, data),
    remove: (path) => placeOf(path).remove(path),
  };
}
