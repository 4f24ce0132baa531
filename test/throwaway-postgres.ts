import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { errorCode } from "../lib/platform/base/operator-error";
import { findInitdb } from "../scripts/programs.js";

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** The `uid` and `gid` to spawn PostgreSQL with, since it refuses to run as root. */
export function unprivilegedUser() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

function signal(pid: number, name: NodeJS.Signals) {
  try {
    process.kill(pid, name);
  } catch (error) {
    if (errorCode(error) !== "ESRCH") throw error;
  }
}

/** The ids of a process's children. On Linux they come from /proc, since `pgrep` may be missing. */
function childrenOf(pid: number) {
  const list =
    process.platform === "linux"
      ? readdirSync("/proc").filter((name) => /^\d+$/.test(name) && parentOf(name) === pid)
      : execFileSync("pgrep", ["-P", String(pid)], { encoding: "utf8" }).match(/\d+/g);
  return (list ?? []).map(Number);
}

function parentOf(pid: string) {
  try {
    return Number(/^PPid:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
  } catch {
    return undefined;
  }
}

/** A new server in a temporary folder of `parent`, or null if the machine has no PostgreSQL. */
export async function startPostgres({ fsync = false, parent = tmpdir() } = {}) {
  const initdb = findInitdb();
  if (!initdb) return null;
  const folder = mkdtempSync(path.join(parent, "classeur-postgres-"));
  const user = unprivilegedUser();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(
      path.join(path.dirname(realpathSync(initdb)), program),
      ["-D", "data", ...args],
      {
        ...user,
        cwd: folder,
      },
    );

  const port = await freePort();
  await run(
    "initdb",
    "--username=test",
    "--auth=trust",
    "--encoding=UTF8",
    "--no-locale",
    "--no-sync",
  );
  const options = `-p ${port} -h 127.0.0.1 -k "" -c fsync=${fsync} -c max_connections=200`;
  const resume = () => run("pg_ctl", "start", "--wait", "--log=log", "-o", options);
  const halt = (mode = "immediate") => run("pg_ctl", "stop", `--mode=${mode}`);
  const frozen: number[] = [];
  const thaw = () => frozen.splice(0).forEach((pid) => signal(pid, "SIGCONT"));
  await resume();
  return {
    folder,
    url: (database = "postgres") => `postgres://test@127.0.0.1:${port}/${database}`,
    /**
     * `halt("immediate")`, the default, is a crash that `resume` recovers from. `halt("fast")` is a
     * clean stop.
     */
    halt,
    resume,
    /** Makes the server hang: it keeps its connections and answers nothing. */
    freeze() {
      const server = parseInt(readFileSync(path.join(folder, "data/postmaster.pid"), "utf8"));
      signal(server, "SIGSTOP");
      frozen.push(server, ...childrenOf(server));
      for (const pid of frozen) signal(pid, "SIGSTOP");
    },
    thaw,
    // This must stay asynchronous. If it blocked, Vitest would miss the exit of its last worker,
    // and report a hang.
    async stop() {
      thaw();
      if (existsSync(path.join(folder, "data/postmaster.pid"))) await halt();
      await rm(folder, { recursive: true });
    },
  };
}
