import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { PACKAGE_ROOT } from "../../bin/checkout.js";
import { copyDatabase } from "../../test/copy-database";
import { TEST_NODE_FLAGS } from "../../test/node-flags.js";
import { freePort } from "../../test/throwaway-postgres";
import { apiClient } from "./api";

export const SMALL_CONFIG = path.join(PACKAGE_ROOT, "test/fixtures/small");

const NOT_INHERITED = /^(PORT|DATABASE_URL|FORCE_COLOR|(CLASSEUR|AUTH|NEXTAUTH)_.*)$/;

const CLASSEUR = path.join(PACKAGE_ROOT, "bin/classeur.js");

function provideDatabase(command, { CLASSEUR_DATA_DIR, DATABASE_URL }) {
  if (command !== "demo" && (command !== "start" || DATABASE_URL)) return;
  const data = path.join(CLASSEUR_DATA_DIR, command === "demo" ? "demo" : "");
  if (existsSync(path.join(data, "database"))) return;
  mkdirSync(data, { recursive: true, mode: 0o700 });
  cpSync(process.env.E2E_BLANK_DATABASE, path.join(data, "database"), { recursive: true });
}

function launch(args, cwd, settings) {
  const inherited = Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name));
  const child = spawn(process.execPath, [...TEST_NODE_FLAGS, ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), ...settings },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => (printed[stream] += text));
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...printed }));
  return { child, printed, ended };
}

/**
 * An installation in a temporary folder, on a free port, not started yet. `config` is a folder, or
 * `{ cards: …, groups: … }` with each file's text or data. The embedded database is copied from a
 * blank one, unless `fromScratch` asks for a real first start. With `prefersPostgres`, the site uses
 * PostgreSQL if the machine has it, which takes a third less time.
 */
export async function createSite({
  config = SMALL_CONFIG,
  env = {},
  program = CLASSEUR,
  fromScratch = program !== CLASSEUR,
  prefersPostgres = false,
} = {}) {
  const serverUrl = prefersPostgres && process.env.E2E_POSTGRES_URL;
  const database = serverUrl ? await copyDatabase(serverUrl, "migrated") : null;
  const folder = mkdtempSync(path.join(tmpdir(), "classeur-e2e-"));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const launched = [];
  let server;

  function configFolder(files) {
    if (typeof files === "string") return files;
    const written = mkdtempSync(path.join(folder, "config-"));
    for (const [name, content] of Object.entries(files)) {
      const text = typeof content === "string" ? content : JSON.stringify(content, null, 2);
      writeFileSync(path.join(written, `${name}.yml`), text);
    }
    return written;
  }

  const settings = {
    PORT: String(port),
    CLASSEUR_DATA_DIR: path.join(folder, "data"),
    CLASSEUR_CONFIG_DIR: configFolder(config),
    CLASSEUR_SERVER_KEY: randomUUID(),
    ...(database && { DATABASE_URL: database.url }),
    ...env,
  };

  function launchHere(args, overrides, script = program) {
    if (script === program && !fromScratch) provideDatabase(args[0], { ...settings, ...overrides });
    launched.push(launch([script, ...args], folder, { ...settings, ...overrides }));
    return launched.at(-1);
  }

  const site = {
    url,
    folder,
    settings,
    configFolder,
    api: apiClient(url, settings.CLASSEUR_SERVER_KEY),
    /** What the site has printed since its latest start. */
    output: () => server.printed.stdout + server.printed.stderr,
    /** Runs a command to its end: `{ status, stdout, stderr }`. */
    run: (args, overrides) => launchHere(args, overrides).ended,
    /** Starts another script, which is ended with the site: `{ child, printed, ended }`. */
    launch: (script, args) => launchHere(args, {}, script),
    /** Runs a command that must succeed, and returns what it printed. */
    async cli(...args) {
      const { status, stdout, stderr } = await site.run(args);
      if (status !== 0) throw new Error(`classeur ${args.join(" ")}: ${stderr}`);
      return stdout.trim();
    },
    async start(command = "start", overrides = {}) {
      server = launchHere([command], overrides);
      await new Promise((resolve, reject) => {
        server.child.stdout.on("data", () => {
          if (site.output().includes("Classeur is ready")) resolve();
        });
        server.ended.then(() => reject(new Error(`The site did not start:\n${site.output()}`)));
      });
      return site;
    },
    stop(signal = "SIGTERM") {
      server.child.kill(signal);
      return server.ended;
    },
    async dispose() {
      for (const { child } of launched) child.kill("SIGKILL");
      await Promise.all(launched.map(({ ended }) => ended));
      rmSync(folder, { recursive: true, force: true });
      database?.drop();
    },
  };
  return site;
}
