import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startBridge } from "@/bridge";
import { createSiteClient } from "@/bridge/site/client";
import { withCleanUp } from "@/cli/clean-up";
import { startSimulator } from "@/simulator";
import { median, type Measure } from "../measure";
import { startSite } from "../serve";

const PLAYERS = 100;
const WARM_UPS = 5;
const ROUNDS = 41;
const IDLE_MS = 10_000;
const STACK = { asset: "pack:nature_pack", amount: 1 };

async function timeUntil(begin: () => Promise<unknown>, isDone = () => true): Promise<number> {
  const start = performance.now();
  await begin();
  while (!isDone()) {
    assert.ok(performance.now() - start < 60_000, "The bridge is stuck.");
    await sleep(1);
  }
  return performance.now() - start;
}

/**
 * Times a withdrawal, from the request until the item is in the player's inventory. The baseline is
 * a grant, which only writes to the ledger.
 */
export const measure: Measure = () =>
  withCleanUp(async (cleanUp) => {
    const folder = await mkdtemp(path.join(tmpdir(), "classeur-bench-"));
    cleanUp(() => rm(folder, { recursive: true }));
    const { url, key } = await startSite(folder, cleanUp);
    const game = await startSimulator({ dir: path.join(folder, "server") });
    cleanUp(() => game.close());
    const bridge = await startBridge({ serverDir: game.dir, url, key });
    cleanUp(() => bridge.stop());
    const site = createSiteClient(url, key, new AbortController().signal);

    const players = Array.from({ length: PLAYERS }, (_, number) => game.join(`Player${number}`));
    const isWelcomed = () => players.at(-1)?.chat.some(({ runs }) => runs.some((run) => run.click));
    await timeUntil(
      () => sleep(0),
      () => isWelcomed() ?? false,
    );
    await sleep(1000);
    game.received.length = 0;
    const idleMs = await timeUntil(() => sleep(IDLE_MS));
    const betweenIdleCommands = idleMs / game.received.length;

    const [grants, withdrawals]: [number[], number[]] = [[], []];
    for (const player of players.slice(0, WARM_UPS + ROUNDS)) {
      const call = (route: "grant" | "sendToGame") => () =>
        site(route, STACK, { player: player.uuid, idempotencyKey: crypto.randomUUID() });
      grants.push(await timeUntil(call("grant")));
      // Wait a random time, so that withdrawals fall at different points of the bridge's polling
      // cycle.
      await sleep(100 + Math.random() * 400);
      withdrawals.push(await timeUntil(call("sendToGame"), () => player.items.length === 1));
      await sleep(200);
    }
    const grant = median(grants.slice(WARM_UPS));
    const withdrawal = median(withdrawals.slice(WARM_UPS));
    const slowestWithdrawal = Math.max(...withdrawals.slice(WARM_UPS));
    return {
      ratios: { withdrawal: withdrawal / grant },
      figures: { grant, withdrawal, slowestWithdrawal, betweenIdleCommands },
    };
  });
