import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { PACKAGE_ROOT } from "@/bin/checkout";
import type { CleanUp } from "@/cli/clean-up";
import { freePort } from "@/test/throwaway-postgres";

export interface Server {
  url: string;
  pid: number;
}

interface Launch {
  args: string[];
  folder: string;
  settings?: Record<string, string>;
  /** Text that the program prints once it is listening. */
  ready: string;
}

const CLASSEUR = path.join(PACKAGE_ROOT, "bin/classeur.js");

/** The caller's environment, without any of Classeur's settings. */
export function cleanEnvironment() {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(DATABASE_URL|AUTH_SECRET|CLASSEUR_.*)$/.test(name),
  );
  return { ...Object.fromEntries(inherited), NODE_ENV: "production" } as const;
}

/** Starts a Node program on a free port. It inherits none of the caller's Classeur settings. */
export async function startServer(launch: Launch, cleanUp: CleanUp): Promise<Server> {
  const port = await freePort();
  const server = spawn(process.execPath, launch.args, {
    cwd: launch.folder,
    env: {
      ...cleanEnvironment(),
      ...launch.settings,
      PORT: String(port),
    },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(server, "close");
  cleanUp(() => server.kill() && closed);
  let printed = "";
  await new Promise<void>((ready, fail) => {
    server.stdout.on("data", function untilReady(text) {
      if (!(printed += String(text)).includes(launch.ready)) return;
      server.stdout.off("data", untilReady).resume();
      ready();
    });
    closed.then(() => fail(new Error(`The server did not start:\n${printed}`)), fail);
  });
  return { url: `http://127.0.0.1:${port}`, pid: server.pid ?? 0 };
}

interface SiteOptions {
  key?: string;
  /** If this is not set, the site uses an embedded database in `folder`. */
  databaseUrl?: string | undefined;
  /** The folder where the site writes a CPU profile when it stops. */
  profile?: string | undefined;
}

/** Starts the production build in its own process, with `classeur start`. */
export async function startSite(
  folder: string,
  cleanUp: CleanUp,
  { key = crypto.randomUUID(), databaseUrl = "", profile }: SiteOptions = {},
) {
  const flags = profile ? ["--cpu-prof", `--cpu-prof-dir=${path.resolve(profile)}`] : [];
  const args = [...flags, CLASSEUR, "start"];
  const settings = { CLASSEUR_SERVER_KEY: key, DATABASE_URL: databaseUrl };
  return { ...(await startServer({ args, folder, settings, ready: "is ready" }, cleanUp)), key };
}

/** Turns a module on, for the site that runs on the embedded database in `folder`. */
export function turnOnModule(folder: string, id: string): void {
  const options = { cwd: folder, env: cleanEnvironment() };
  execFileSync(process.execPath, [CLASSEUR, "module", "on", id], options);
}
