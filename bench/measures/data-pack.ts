import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { withCleanUp } from "@/cli/clean-up";
import { startCrowd, timeUntil } from "../crowd";
import type { Measure } from "../measure";

const MOST_COMMANDS_A_SECOND = 20;
const TICKS = 1200;
const STACK = { asset: "pack:nature_pack", amount: 1 };

const countOn = (version: string) =>
  withCleanUp(async (cleanUp) => {
    const crowd = await startCrowd(cleanUp, { version, flavour: "paper", dataPack: true });
    const { game, site, players } = crowd;
    const idleRconPerSecond = 1000 / crowd.betweenIdleCommands;
    assert.ok(idleRconPerSecond < MOST_COMMANDS_A_SECOND, `${idleRconPerSecond} commands a second`);

    const [player] = players;
    assert.ok(player);
    for (const route of ["grant", "sendToGame"] as const)
      await site(route, STACK, { player: player.uuid, idempotencyKey: crypto.randomUUID() });
    await timeUntil(
      () => sleep(0),
      () => player.items.length === 1,
    );

    const perTick = () => game.functionCommandsDuring(() => game.tick(TICKS)) / TICKS;
    // The first tick runs the functions that follow a reload.
    game.tick();
    const perIdleTick = perTick();
    player.pressUse();
    game.tick();
    const perHeldTick = perTick() - perIdleTick;
    const [perDirectKill, perIndirectKill, mostPerKill] = [
      {},
      { cause: "drown" },
      { cause: "drown", fromSpawner: true },
    ].map((death) => game.functionCommandsDuring(() => player.kill("pig", 1, death)));
    return Object.entries({
      ...{ idleRconPerSecond, perIdleTick, perHeldTick },
      ...{ perDirectKill, perIndirectKill, mostPerKill },
    }).map(([name, count = NaN]) => [`${name} ${version}`, count] as const);
  });

/**
 * Counts the commands that the bridge sends, and those that the data pack runs, with 100 players.
 * It does so on either side of 1.21.2, since the earlier data packs also keep an eye on foxes.
 */
export const measure: Measure = async () => ({
  ratios: {},
  counts: Object.fromEntries([...(await countOn("1.21.1")), ...(await countOn("26.3"))]),
});
