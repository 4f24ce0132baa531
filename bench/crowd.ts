import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startBridge } from "@/bridge";
import { createSiteClient } from "@/bridge/site/client";
import type { CleanUp } from "@/cli/clean-up";
import { startSimulator, type SimulatorOptions } from "@/simulator";
import { startSite, turnOnModule } from "./serve";

const PLAYERS = 100;
const IDLE_MS = 10_000;

export async function timeUntil(begin: () => Promise<unknown>, isDone = () => true) {
  const start = performance.now();
  await begin();
  while (!isDone()) {
    assert.ok(performance.now() - start < 60_000, "The bridge is stuck.");
    await sleep(1);
  }
  return performance.now() - start;
}

interface Setting extends Pick<SimulatorOptions, "version" | "flavour"> {
  dataPack?: true;
  /** A module to turn on. */
  module?: string;
}

/**
 * Starts the site, a bridge and a simulated server with 100 players. Once all are welcomed, it lets
 * them idle, and measures the mean time between two of the bridge's commands.
 */
export async function startCrowd(cleanUp: CleanUp, setting: Setting = {}) {
  const { dataPack, module, ...server } = setting;
  const folder = await mkdtemp(path.join(tmpdir(), "classeur-bench-"));
  cleanUp(() => rm(folder, { recursive: true }));
  const { url, key } = await startSite(folder, cleanUp);
  if (module) turnOnModule(folder, module);
  const game = await startSimulator({ ...server, dir: path.join(folder, "server") });
  cleanUp(() => game.close());
  const logged: string[] = [];
  const log = (line: string) => void logged.push(line);
  const isReady = () => !dataPack || logged.includes("The data pack is loaded.");
  const bridge = await startBridge({ serverDir: game.dir, url, key, dataPack, log });
  cleanUp(() => bridge.stop());
  const site = createSiteClient(url, key, new AbortController().signal);

  const players = Array.from({ length: PLAYERS }, (_, number) => game.join(`Player${number}`));
  const isWelcomed = () => players.at(-1)?.chat.some(({ runs }) => runs.some((run) => run.click));
  await timeUntil(
    () => sleep(0),
    () => isReady() && (isWelcomed() ?? false),
  );
  await sleep(1000);
  game.received.length = 0;
  const idleMs = await timeUntil(() => sleep(IDLE_MS));
  return { game, site, players, logged, betweenIdleCommands: idleMs / game.received.length };
}
