import type { FileAccess } from "@/lib/contracts/protocol/server-status";
import { localFiles, type ServerFiles } from "../files";
import { readProperties } from "../game/server-files";
import { STATE_DIR } from "../journal";
import type { HostSettings } from "../options/host";
import type { Timing } from "../pacing";
import { localGameFiles, type GameFiles } from "./game-files";
import { sftpFiles } from "./sftp-files";
import { SftpLost } from "./sftp-lost";

/** Where the bridge stands: beside the game, or elsewhere, with or without its files. */
export interface Host {
  readonly fileAccess: FileAccess;
  /** The bridge's own, always on this machine: a command waits for its journal. */
  readonly state: ServerFiles;
  readonly server?: GameFiles;
  /** What `server.properties` says, or last said if it is out of reach. */
  properties?(): ReturnType<typeof readProperties>;
  trouble?(): SftpLost | undefined;
  close?(): void;
}

interface Surroundings {
  log: (line: string) => void;
  timing: Timing;
  files?: ServerFiles;
}

/** Fails on what the operator must correct. A host that is merely away is waited for. */
export async function openHost(settings: HostSettings, given: Surroundings): Promise<Host> {
  const { serverDir, stateDir, sftp } = settings;
  const state = given.files ?? localFiles(stateDir);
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

/** The config goes to the server. Its record and backups, which undo a change, stay in reach. */
export function configFilesOf(state: ServerFiles, server: ServerFiles): ServerFiles {
  const own = [`${STATE_DIR}/config-state.json`, `${STATE_DIR}/backups/`];
  const placeOf = (path: string) => (own.some((one) => path.startsWith(one)) ? state : server);
  return {
    read: (path, maxBytes) => placeOf(path).read(path, maxBytes),
    write: (path, data) => placeOf(path).write(path, data),
    remove: (path) => placeOf(path).remove(path),
  };
}
