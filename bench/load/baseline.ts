import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "@/bin/checkout";
import type { CleanUp } from "@/cli/clean-up";
import { sha256 } from "@/lib/platform/base/tokens";
import { startServer, type Server } from "../serve";

const FOLDER = path.join(PACKAGE_ROOT, "bench/baseline");
const NEXT = path.join(PACKAGE_ROOT, "node_modules/next/dist/bin/next");
const STAMP = path.join(FOLDER, ".next/stamp");
const SOURCES = [
  "app/layout.js",
  "app/page.js",
  "app/api/empty/route.js",
  "next.config.js",
  "../../node_modules/next/package.json",
];

const settings = { NEXT_TELEMETRY_DISABLED: "1" };

function build(): void {
  const digest = sha256(SOURCES.map((file) => readFileSync(path.join(FOLDER, file))).join());
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === digest) return;
  console.error("Building the baseline…");
  execFileSync(process.execPath, [NEXT, "build", "--webpack"], {
    cwd: FOLDER,
    env: { ...process.env, ...settings, NODE_ENV: "production" },
  });
  writeFileSync(STAMP, digest);
}

/**
 * Starts the baseline under `next start`: an app with one empty page, one empty handler and none of
 * Classeur's code.
 */
export function startBaseline(cleanUp: CleanUp): Promise<Server> {
  build();
  const args = [NEXT, "start", "--hostname", "127.0.0.1"];
  return startServer({ args, folder: FOLDER, settings, ready: "Ready" }, cleanUp);
}
